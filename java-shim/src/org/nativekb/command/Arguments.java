package org.nativekb.command;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Bukkit splits a command at every space. This puts a name in quotes back together. */
final class Arguments {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"(?= |$)|'([^']*)'(?= |$)|([^ ]+)");

    private Arguments() {
    }

    static List<String> of(List<String> rawArguments) {
        List<String> words = new ArrayList<>();
        for (Matcher found = WORD.matcher(String.join(" ", rawArguments)); found.find();) {
            words.add(found.group(found.group(1) != null ? 1 : found.group(2) != null ? 2 : 3));
        }
        return words;
    }

    static List<String> prepend(String first, List<String> rest) {
        List<String> words = new ArrayList<>(rest);
        words.add(0, first);
        return words;
    }

    static String quoted(String word) {
        return word.contains(" ") ? "\"" + word + "\"" : word;
    }
}
