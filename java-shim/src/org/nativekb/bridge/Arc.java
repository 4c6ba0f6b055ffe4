package org.nativekb.bridge;

import java.util.List;

/** The engine's prediction of a hit or a combo, tick by tick. */
public final class Arc {
    /** Away from the attacker and upwards: a position in blocks, or a velocity in blocks a tick. */
    public static final class Step {
        public final int tick;
        public final double out;
        public final double up;

        Step(int tick, double out, double up) {
            this.tick = tick;
            this.out = out;
            this.up = up;
        }
    }

    public final double slide;
    public final double height;
    /** Until the victim stops. */
    public final int ticks;
    /** The degrees of yaw by which the push is not straight away from the attacker. */
    public final float turn;
    public final String profile;
    public final List<Step> pushes;
    public final List<Step> points;

    Arc(String profile, double slide, double height, int ticks, float turn, List<Step> pushes, List<Step> points) {
        this.profile = profile;
        this.slide = slide;
        this.height = height;
        this.ticks = ticks;
        this.turn = turn;
        this.pushes = pushes;
        this.points = points;
    }
}
