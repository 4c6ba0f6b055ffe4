package org.nativekb.bridge;

import java.util.List;

/** A file after an edit, not yet saved, and what to tell the admin once it is. */
public final class Edited {
    public final byte[] contents;
    public final List<String> answer;

    Edited(byte[] contents, List<String> answer) {
        this.contents = contents;
        this.answer = answer;
    }
}
