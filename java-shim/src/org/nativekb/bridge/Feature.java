package org.nativekb.bridge;

import java.lang.annotation.Native;

/** A bit for each thing that only some profiles ask of the plugin. */
public final class Feature {
    /** Its hits depend on more facts, such as where the victim faces. */
    @Native public static final int SHAPES_HITS = 1 << 0;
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

    private Feature() {
    }
}
