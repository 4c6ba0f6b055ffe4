package org.nativekb.command;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Bukkit splits a command at every space. This puts a name in quotes back together. */
final class Words {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"(?= |$)|'([^']*)'(?= |$)|([^ ]+)");

    private Words() {
    }

    static List<String> of(List<String> pieces) {
        List<String> words = new ArrayList<>();
        for (Matcher found = WORD.matcher(String.join(" ", pieces)); found.find();) {
            words.add(found.group(found.group(1) != null ? 1 : found.group(2) != null ? 2 : 3));
        }
        return words;
    }

    static String quoted(String word) {
        return word.contains(" ") ? "\"" + word + "\"" : word;
    }
}
