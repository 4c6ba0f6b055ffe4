package org.nativekb.bridge;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** An error or a warning about a file. native/include/nkb/problem.h explains the two enums, and has their order. */
public final class Problem {
    public enum Severity { ERROR, WARNING, NOTE }

    public enum Code { BAD_CONTENT, HIDDEN_ARENA, HIDDEN_RULE, UNMATCHED_ARENA, UNMATCHED_RULE, MORE_PROBLEMS }

    public final Severity severity;
    public final Code code;
    /** Counted from 1. Both are 0 for the file as a whole. */
    public final int line;
    public final int column;
    /** The whole line for an admin, which starts with the file's name and the position. */
    public final String text;
    /** With the code, it identifies a problem that an edit has moved to another line. */
    public final String subject;

    Problem(int severity, int code, int line, int column, String text, String subject) {
        this.severity = Severity.values()[severity];
        this.code = Code.values()[code];
        this.line = line;
        this.column = column;
        this.text = text;
        this.subject = subject;
    }

    public static List<String> lines(List<Problem> warnings) {
        return warnings.stream().map(warning -> warning.text).collect(Collectors.toList());
    }

    /** Leaves out those that the admin has seen. A warning that only moved to another line is not new. */
    public static List<String> newSince(List<Problem> before, List<Problem> after) {
        Set<Object> known = before.stream().map(Problem::identity).collect(Collectors.toSet());
        return lines(after.stream().filter(warning -> !known.contains(warning.identity()))
                .collect(Collectors.toList()));
    }

    private Object identity() {
        return Arrays.asList(code, subject);
    }
}
