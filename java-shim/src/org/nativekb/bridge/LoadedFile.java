package org.nativekb.bridge;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A loaded knockback.yml, which any thread may open. Its native memory is freed once it and every view of it are
 * closed, so nothing is freed while in use.
 */
public final class LoadedFile implements AutoCloseable {
    final long handle;
    final byte[] contents;
    final Choices choices = new Choices();

    private final byte[] warnings;
    private final AtomicInteger holders = new AtomicInteger(1);
    private final AtomicBoolean closed = new AtomicBoolean();
    private Rules rules;

    LoadedFile(String fileName, byte[] contents, boolean isCopy) throws InvalidInputException {
        this.contents = contents.clone();
        long[] loaded = new long[1];
        // Nothing may allocate after this: an OutOfMemoryError would lose the handle.
        warnings = Native.load(Utf8.bytes(fileName), this.contents, isCopy, loaded);
        handle = loaded[0];
        NativeMemory.HANDLES.incrementAndGet();
    }

    /** The file that an edit makes of {@code before}, whose configuration is {@code config}. */
    LoadedFile(long config, byte[] before, byte[][] words, byte[][] texts) throws InvalidInputException {
        long[] loaded = new long[1];
        contents = Edits.edit(config, before, words, texts, loaded);
        warnings = texts[Edits.WARNINGS];
        handle = loaded[0];
        NativeMemory.HANDLES.incrementAndGet();
    }

    public byte[] contents() {
        return contents.clone();
    }

    /** The choice of a world that has no regions and was asked about before, else null. It needs no view. */
    public Choice knownChoice(String world) {
        return choices.inWholeWorld(world);
    }

    /** Before other threads are given this file, and before it is closed. */
    public void prepareRules() {
        try (Configuration view = open()) {
            List<String> wanted = view.reports().wantedFacts();
            rules = wanted.isEmpty() ? null : new Rules(this, wanted);
        }
    }

    /** Null for a file with no rules, and before {@link #prepareRules}. */
    public Rules rules() {
        return rules;
    }

    public List<String> warnings() {
        return Utf8.lines(Utf8.text(warnings));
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
            NativeMemory.HANDLES.decrementAndGet();
        }
    }
}
