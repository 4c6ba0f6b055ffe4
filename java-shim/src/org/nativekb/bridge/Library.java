package org.nativekb.bridge;

import java.nio.ByteBuffer;

/** The library's entry points. Text is UTF-8. A wrong handle would crash, so only this package holds any. */
final class Library {
    static final int MOST_FILE_BYTES = 8 * 1024 * 1024;

    // Reports.
    static final int SUMMARY = 0;
    static final int LIST = 1;
    static final int UNMATCHED_ARENAS = 2;
    static final int PROFILE_NAMES = 3;
    static final int ARENA_NAMES = 4;
    static final int KEY_NAMES = 5;
    static final int PROFILE_INDEX = 6;
    static final int PROFILE_NAME = 7;
    static final int RULE = 8;
    static final int QUERY_OPTIONS = 9;
    static final int QUERY = 10;

    // Facts of a profile.
    static final int HIT_DELAY = 0;
    static final int WATCHES_ATTACKS = 1;
    static final int COVERED_ON_PLAYERS = 2;
    static final int COVERED_ON_MOBS = 3;
    static final int LOOK_AHEAD = 4;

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

    static native boolean takeOver(long config, long world, long hit);

    /** The profile's index in the high half, and the arena's, or -1, in the low. */
    static native long choose(long config, long world, int assigned, double x, double y, double z);

    static native int fact(long config, int profile, int fact);

    /** Among the default profile and the arenas' profiles. */
    static native int greatestFactInUse(long config, int fact);

    static native boolean isBuffered(long config, int profile, int ticks, int maximum);

    static native int windowRemaining(int ticks, int maximum);

    static native boolean sprintFlagAfter(boolean flag, boolean starts, int ticks, int maximum);

    static native byte[] explainHit(byte[] copy);

    static native byte[] explainSent(double x, double y, double z);

    static native byte[] recordingHeader();

    static native byte[] recordingRow(byte[] copy, byte[] profileName);
}
