package org.nativekb.bridge;

import java.io.File;
import java.util.concurrent.atomic.AtomicLong;
import org.nativekb.loader.LibraryException;
import org.nativekb.loader.LibraryLoader;

/** The loaded library, and those of its calls that need no configuration. */
public final class Engine {
    /** A reader need not go further than one byte past this. */
    public static final int MAX_FILE_BYTES = Native.MAX_FILE_BYTES;

    /** Counts the native objects that Java owns. The library keeps no other memory between calls. */
    static final AtomicLong HANDLES = new AtomicLong();

    private Engine() {
    }

    public static Engine start(File libraryFolder, String expectedVersion) throws LibraryException {
        LibraryLoader.load(libraryFolder);
        String remedy = ". Use the library that was built with this jar";
        try {
            if (!Native.version().equals(expectedVersion)) {
                throw new LibraryException("the library is version " + Native.version() + remedy, null);
            }
        } catch (UnsatisfiedLinkError failure) {
            throw new LibraryException("the library is not NativeKB's" + remedy, failure);
        }
        return new Engine();
    }

    public static long liveHandles() {
        return HANDLES.get();
    }

    /** The caller closes the result. */
    public LoadedFile load(String fileName, byte[] contents) throws InvalidInputException {
        return Native.load(Utf8.bytes(fileName), contents, false);
    }

    /** The same for a saved copy, which may have lines that only an older release accepted. */
    public LoadedFile loadCopy(String fileName, byte[] contents) throws InvalidInputException {
        return Native.load(Utf8.bytes(fileName), contents, true);
    }

    public byte[] recordingHeader() {
        return HitData.header();
    }

    /** MMC's sprint flag after a start-sprint or stop-sprint packet, given the player's own timer. */
    public boolean sprintFlagAfter(boolean flag, boolean starts, int noDamageTicks, int maximum) {
        return Native.sprintFlagAfter(flag, starts, noDamageTicks, maximum);
    }
}
