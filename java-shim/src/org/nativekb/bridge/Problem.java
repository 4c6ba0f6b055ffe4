package org.nativekb.bridge;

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
}
