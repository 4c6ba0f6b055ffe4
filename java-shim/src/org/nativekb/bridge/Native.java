package org.nativekb.bridge;

/** The library's entry points. Text is UTF-8. A wrong handle would crash, so only this package holds any. */
final class Native {
    static final int MAX_FILE_BYTES = 8 * 1024 * 1024;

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
    static final int RULE_LIST = 11;
    static final int WANTED_FACTS = 12;
    static final int MATCHING_RULE = 13;
    static final int UNMATCHED_RULES = 14;
    static final int KEY_VALUE = 15;
    static final int OPTION_CHOICES = 16;
    static final int EDITOR = 17;
    static final int PUSH = 18;
    static final int NEAREST_NAME = 19;

    // Facts of a profile.
    static final int HIT_DELAY = 0;
    static final int ATTACK_BUFFER = 1;
    static final int COVERED_ON_PLAYERS = 2;
    static final int COVERED_ON_MOBS = 3;
    static final int LOOK_AHEAD = 4;
    static final int WITH_OWN_VALUES = 5;
    static final int COVERED_ON_SELF = 6;
    static final int FEATURES = 7;

    private Native() {
    }

    static native String version();

    /** Stores the configuration's handle in {@code handle[0]}, and returns the warnings. */
    static native byte[] load(byte[] fileName, byte[] contents, boolean isCopy, long[] handle)
            throws InvalidInputException;

    static native void free(long config);

    static native long openWorld(long config, byte[] name);

    static native void closeWorld(long world);

    static native byte[] report(long config, int report, byte[][] arguments) throws InvalidInputException;

    /** The arena's index, or -1 outside all arenas. */
    static native int chooseArena(long world, double x, double y, double z);

    static native boolean hasRegions(long world);

    /** The default profile's index for an arena of -1. */
    static native int profileOfArena(long config, int arena);

    static native byte[] compiledProfile(long config, int profile);

    static native int fact(long config, int profile, int fact);

    /** Among the default profile and those of the rules and arenas. For {@link #FEATURES}, the bits of them all. */
    static native int greatestFactInUse(long config, int fact);

    static native boolean sprintFlagAfter(boolean flag, boolean starts, int ticks, int maximum);
}
