package org.nativekb.bridge;

import java.util.ArrayList;
import java.util.List;

/** The engine's prediction of a hit or a combo, tick by tick. native/report/drawn_arcs.h describes its text. */
public final class Arc {
    /** Away from the attacker and upwards: a position in blocks, or a velocity in blocks a tick. */
    public static final class Step {
        public final int tick;
        public final double out;
        public final double up;

        private Step(int tick, String out, String up) {
            this.tick = tick;
            this.out = Double.parseDouble(out);
            this.up = Double.parseDouble(up);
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

    private Arc(String[] words, List<Step> pushes, List<Step> points) {
        slide = Double.parseDouble(words[1]);
        height = Double.parseDouble(words[2]);
        ticks = Integer.parseInt(words[3]);
        turn = Float.parseFloat(words[4]);
        profile = words[5];
        this.pushes = new ArrayList<>(pushes);
        this.points = new ArrayList<>(points);
    }

    static List<Arc> allIn(List<String> lines) {
        List<Arc> arcs = new ArrayList<>();
        List<Step> pushes = new ArrayList<>();
        List<Step> points = new ArrayList<>();
        for (String line : lines) {
            String[] words = line.split(" ", 6);
            if ("push".equals(words[0])) {
                pushes.add(new Step(Integer.parseInt(words[1]), words[2], words[3]));
            } else if ("at".equals(words[0])) {
                points.add(new Step(points.size(), words[1], words[2]));
            } else {
                arcs.add(new Arc(words, pushes, points));
                pushes.clear();
                points.clear();
            }
        }
        return arcs;
    }
}
