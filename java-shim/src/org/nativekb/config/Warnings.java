package org.nativekb.config;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Keeps an edit from repeating the warnings that the admin has seen. */
public final class Warnings {
    private static final Pattern POSITION = Pattern.compile("^[^:]*:\\d+:\\d+:|line \\d+");

    private Warnings() {
    }

    /** A warning that only moved to another line is not new. */
    public static List<String> newSince(List<String> before, List<String> after) {
        Set<String> known = before.stream().map(Warnings::withoutPositions).collect(Collectors.toSet());
        return after.stream().filter(warning -> !known.contains(withoutPositions(warning)))
                .collect(Collectors.toList());
    }

    private static String withoutPositions(String warning) {
        return POSITION.matcher(warning).replaceAll("");
    }
}
