package org.nativekb.bridge;

import java.util.List;

/** What one version of a file has removed, changed and added. */
public final class Changes {
    /** Between two files with the same settings. */
    public static final Changes NONE = new Changes("", false);

    public final List<String> lines;
    public final boolean hasRemovals;

    Changes(String text, boolean hasRemovals) {
        lines = Utf8.lines(text);
        this.hasRemovals = hasRemovals;
    }
}
