package org.nativekb.bridge;

import java.lang.annotation.Native;

/** A bit for each thing that only some profiles ask of the plugin. */
public final class Feature {
    @Native public static final int COVERS_MOBS = 1 << 0;
    @Native public static final int COMPOUNDS = 1 << 1;

    /** Explosions, or the wave of a mace. */
    @Native public static final int COVERS_BLASTS = 1 << 2;
    @Native public static final int BOW_BOOST_ON = 1 << 3;
    @Native public static final int BOW_BOOST_OFF = 1 << 4;
    @Native public static final int ROD_PULL_OFF = 1 << 5;

    /** It covers rods, and does not set rod-pull. */
    @Native public static final int ROD_PULL_OFF_UNLESS_SET = 1 << 6;
    @Native public static final int COOLDOWN_OFF = 1 << 7;
    @Native public static final int SWEEP_OFF = 1 << 8;
    @Native public static final int COVERS_WAVE = 1 << 9;
    @Native public static final int LOOKS_AHEAD = 1 << 10;
    @Native public static final int BUFFERS_CLICKS = 1 << 11;

    private Feature() {
    }
}
