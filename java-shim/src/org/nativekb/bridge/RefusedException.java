package org.nativekb.bridge;

import java.util.List;

/** The engine refused its input. The message is for the admin. */
public final class RefusedException extends Exception {
    private static final long serialVersionUID = 1L;

    /** Called by the library. */
    RefusedException(byte[] message) {
        this(Utf8.text(message));
    }

    public RefusedException(String message) {
        super(message);
    }

    public List<String> lines() {
        return Utf8.lines(getMessage());
    }
}
