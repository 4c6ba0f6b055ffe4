package org.nativekb.bridge;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A loaded knockback.yml, which any thread may open. Its native memory is freed once it and every view of it are
 * closed, so nothing is freed while in use.
 */
public final class LoadedFile implements AutoCloseable {
    /** What to tell the admin once the edit that made this file is saved. Empty if no edit made it. */
    public final List<String> editAnswer;

    final long handle;
    final byte[] contents;
    final Choices choices = new Choices();

    private final List<Problem> warnings;
    private final AtomicInteger holders = new AtomicInteger(1);
    private final AtomicBoolean closed = new AtomicBoolean();
    private Rules rules;

    /** Called by the library, which frees the handle if this throws. */
    LoadedFile(long handle, byte[] contents, List<Problem> warnings, String editAnswer) {
        this.handle = handle;
        this.contents = contents;
        this.warnings = Collections.unmodifiableList(warnings);
        this.editAnswer = Utf8.lines(editAnswer);
        Engine.HANDLES.incrementAndGet();
    }

    public byte[] contents() {
        return contents.clone();
    }

    /** The choice of a world that has no regions and was asked about before, else null. It needs no view. */
    public Choice knownChoice(String world) {
        return choices.wholeWorlds.get(world);
    }

    /** Before other threads are given this file, and before it is closed. */
    public void prepareRules() {
        try (Configuration view = open()) {
            rules = Rules.read(view.checkedHandle(), this);
        }
    }

    /** Null for a file with no rules, and before {@link #prepareRules}. */
    public Rules rules() {
        return rules;
    }

    public List<Problem> warnings() {
        return warnings;
    }

    /** A view for the calling thread, which must close it. Null once the file has been freed. */
    public Configuration open() {
        // Made first, so that an OutOfMemoryError leaves no holder that nobody can close.
        Configuration view = new Configuration(this);
        return holders.getAndUpdate(count -> count > 0 ? count + 1 : 0) > 0 ? view : null;
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            release();
        }
    }

    void release() {
        if (holders.decrementAndGet() == 0) {
            choices.closeWorlds();
            Native.free(handle);
            Engine.HANDLES.decrementAndGet();
        }
    }
}
