package org.nativekb.bridge;

import java.util.List;

/** A file after an edit, loaded but not yet saved. */
public final class Edited {
    /** The caller closes it, or makes it the active file. */
    public final LoadedFile file;

    private final byte[][] texts = new byte[2][];

    Edited(long config, byte[] contents, byte[][] words) throws InvalidInputException {
        file = new LoadedFile(config, contents, words, texts);
    }

    /** What to tell the admin once it is saved. */
    public List<String> answer() {
        return Utf8.lines(Utf8.text(texts[Edits.ANSWER]));
    }
}
