package org.nativekb.bridge;

import java.util.Collections;
import java.util.List;

/** The engine refused its input. The message is for the admin. */
public final class InvalidInputException extends Exception {
    private static final long serialVersionUID = 1L;

    /** Those of a file that did not load. Empty for any other input. */
    public final transient List<Problem> problems;

    InvalidInputException(List<Problem> problems) {
        super(String.join("\n", Problem.lines(problems)));
        this.problems = problems;
    }

    public InvalidInputException(String message) {
        super(message);
        problems = Collections.emptyList();
    }

    public List<String> lines() {
        return Utf8.lines(getMessage());
    }
}
