package org.nativekb.config;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.nativekb.bridge.Problem;

/** Turns the engine's warnings into lines for the admin. */
public final class Warnings {
    private Warnings() {
    }

    public static List<String> lines(List<Problem> warnings) {
        return warnings.stream().map(warning -> warning.text).collect(Collectors.toList());
    }

    /** Leaves out those that the admin has seen. A warning that only moved to another line is not new. */
    public static List<String> newSince(List<Problem> before, List<Problem> after) {
        Set<Object> known = before.stream().map(Warnings::identity).collect(Collectors.toSet());
        return lines(after.stream().filter(warning -> !known.contains(identity(warning))).collect(Collectors.toList()));
    }

    private static Object identity(Problem warning) {
        return Arrays.asList(warning.code, warning.subject);
    }
}
