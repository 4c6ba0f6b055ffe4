package org.nativekb.loader;

/** The native library cannot be used. The message says why, and what to do. */
public final class LibraryException extends Exception {
    private static final long serialVersionUID = 1L;

    public LibraryException(String message, Throwable cause) {
        super(message, cause);
    }
}
