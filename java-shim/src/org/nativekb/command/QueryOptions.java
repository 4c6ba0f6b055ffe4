package org.nativekb.command;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Help and tab completion for the options of one query. The library defines and parses them. */
final class QueryOptions {
    private static final String NO_VALUE = "-";

    final String query;

    private final CommandContext context;
    /** Each is "NAME VALUE - help", or "NAME - help" for a flag. */
    private final List<String> helpLines;
    private final Map<String, String> valuesByName = new LinkedHashMap<>();

    QueryOptions(CommandContext context, String query) {
        this.context = context;
        this.query = query;
        helpLines = context.report(reports -> reports.optionsOf(query));
        for (String line : helpLines) {
            String[] words = line.split(" ");
            valuesByName.put(words[0], words[1]);
        }
    }

    boolean has(String name) {
        return valuesByName.containsKey(name);
    }

    boolean takesValue(String name) {
        return !NO_VALUE.equals(valuesByName.getOrDefault(name, NO_VALUE));
    }

    void showUsage(Chat chat, String usage) {
        chat.info("Type /kb " + usage + ". You can add these options:");
        chat.info(helpLines);
    }

    Completer completer() {
        return completerOr(Completer.NOTHING);
    }

    /** Completes option names and {@code others}. After an option that takes a value, completes only that value. */
    Completer completerOr(Completer others) {
        Map<String, Completer> values = new HashMap<>();
        valuesByName.keySet().stream().filter(this::takesValue).forEach(name -> values.put(name, valuesOf(name)));
        Completer all = others.or(arguments -> valuesByName.keySet());
        return Completer.chosenBy(arguments -> arguments.isEmpty() ? all
                : values.getOrDefault(arguments.get(arguments.size() - 1).replaceFirst("^--", ""), all));
    }

    private Completer valuesOf(String name) {
        if ("PROFILE".equals(valuesByName.get(name))) {
            return context.profiles();
        }
        List<String> choices = context.report(reports -> reports.choicesOf(name));
        return arguments -> choices;
    }
}
