package org.nativekb.bridge;

import java.util.List;

/** The engine refused its input. The message is for the admin. */
public final class InvalidInputException extends Exception {
    private static final long serialVersionUID = 1L;

    /** Called by the library. */
    InvalidInputException(byte[] message) {
        this(Utf8.text(message));
    }

    public InvalidInputException(String message) {
        super(message);
    }

    public List<String> lines() {
        return Utf8.lines(getMessage());
    }
}
