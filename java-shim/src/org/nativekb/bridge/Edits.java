package org.nativekb.bridge;

/** The library's entry points that edit a file and compare two. */
final class Edits {
    // The texts of an edit.
    static final int ANSWER = 0;
    static final int WARNINGS = 1;

    private Edits() {
    }

    /** Returns the new file, fills {@code texts}, and stores the new configuration's handle in {@code handle[0]}. */
    static native byte[] edit(long config, byte[] contents, byte[][] words, byte[][] texts, long[] handle)
            throws InvalidInputException;

    static native byte[] changes(long before, long after);
}
