package org.nativekb.command;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.nativekb.bridge.Option;
import org.nativekb.bridge.Queries;

/** Help and tab completion for the options of one query. The library defines and parses them. */
final class QueryOptions {
    private final Map<String, Option> options = new LinkedHashMap<>();

    QueryOptions(String query) {
        Queries.optionsOf(query).forEach(option -> options.put(option.name, option));
    }

    boolean has(String name) {
        return options.containsKey(name);
    }

    boolean takesValue(String name) {
        return has(name) && options.get(name).value != null;
    }

    void showUsage(Chat chat, String usage) {
        chat.info("Type /kb " + usage + ". You can add these options:");
        chat.info(options.values().stream()
                .map(option -> option.name + (option.value == null ? "" : " " + option.value) + " - " + option.help)
                .collect(Collectors.toList()));
    }

    /** Completes option names and {@code others}. After an option that takes a value, completes only that value. */
    Completer completerOr(Completer others) {
        return (arguments, start) -> {
            String last = arguments.isEmpty() ? "" : arguments.get(arguments.size() - 1).replaceFirst("^--", "");
            return takesValue(last) ? options.get(last).choices
                    : others.or((before, typed) -> options.keySet()).matches(arguments, start);
        };
    }
}
