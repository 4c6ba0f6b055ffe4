package org.nativekb.bridge;

import java.nio.ByteBuffer;

/** The library's entry points. Text is UTF-8. A wrong handle would crash, so only this package holds any. */
final class Native {
    static final int MAX_FILE_BYTES = 8 * 1024 * 1024;

    // Facts of a profile.
    static final int HIT_DELAY = 0;
    static final int ATTACK_BUFFER = 1;
    static final int COVERED_ON_PLAYERS = 2;
    static final int COVERED_ON_MOBS = 3;
    static final int LOOK_AHEAD = 4;
    static final int WITH_OWN_VALUES = 5;
    static final int COVERED_ON_SELF = 6;
    static final int FEATURES = 7;
    static final int IS_HIT_DELAY_WRITTEN = 8;
    static final int IS_DELAY_FROM_HITS_ONLY = 9;
    static final int ONLY_SCALED = 10;
    static final int ONLY_SCALED_ON_SELF = 11;

    private Native() {
    }

    static native String version();

    static native LoadedFile load(byte[] fileName, byte[] contents, boolean isCopy) throws InvalidInputException;

    /** {@code contents} are those that the configuration was loaded from. */
    static native LoadedFile edit(long config, byte[] contents, byte[][] words) throws InvalidInputException;

    static native void free(long config);

    static native long openWorld(long config, byte[] name);

    static native void closeWorld(long world);

    /** The arena's index, or -1 outside all arenas. */
    static native int chooseArena(long world, double x, double y, double z);

    static native boolean hasRegions(long world);

    /** The default profile's index for an arena of -1. */
    static native int profileOfArena(long config, int arena);

    static native int profileSize();

    /** Returns the memory's address. */
    static native long copyProfile(long config, int profile, ByteBuffer memory);

    static native int fact(long config, int profile, int fact);

    /** Among the default profile and those of the rules and arenas. For {@link #FEATURES}, the bits of them all. */
    static native int greatestFactInUse(long config, int fact);

    static native boolean isBuffered(long profile, int ticks, int maximum);

    static native boolean sprintFlagAfter(boolean flag, boolean starts, int ticks, int maximum);
}
