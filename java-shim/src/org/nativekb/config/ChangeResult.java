package org.nativekb.config;

import java.util.ArrayList;
import java.util.List;

/** The result of a reload, an edit, an undo or a restore. */
public final class ChangeResult {
    /** What to tell the admin. */
    public final List<String> lines = new ArrayList<>();
    public final List<String> warnings = new ArrayList<>();
    /** The changes that no longer apply, newest first. */
    public final List<Version> undoneChanges = new ArrayList<>();
    /** Whether a reload has removed something, as a cut-off upload does. */
    public boolean hasRemovals;
}
