package org.nativekb.bridge;

import java.nio.ByteBuffer;

/** The library's entry points. Text is UTF-8. A wrong handle would crash, so only this package holds any. */
final class Library {
    static final int MOST_FILE_BYTES = 8 * 1024 * 1024;

    static final int SUMMARY = 0;
    static final int LIST = 1;
    static final int PROFILE_NAMES = 2;
    static final int UNMATCHED_ARENAS = 3;
    static final int QUERY = 4;
    static final int QUERY_OPTIONS = 5;

    private Library() {
    }

    static native String version();

    /** Stores the configuration's handle in {@code handle[0]}, and returns the warnings. */
    static native byte[] load(byte[] fileName, byte[] contents, long[] handle) throws RefusedException;

    static native void free(long config);

    static native long openWorld(long config, byte[] name);

    static native void closeWorld(long world);

    static native byte[] report(long config, int report, byte[][] arguments) throws RefusedException;

    static native long hitAddress(ByteBuffer struct);

    static native boolean takeOver(long world, long hit);

    static native boolean isBuffered(long world, double x, double y, double z, int ticks, int maximum);

    static native boolean watchesAttacks(long config);

    static native int windowRemaining(int ticks, int maximum);

    static native boolean sprintFlagAfter(boolean flag, boolean starts, int ticks, int maximum);
}
