package org.nativekb.bridge;

import java.util.List;

/** What a velocity does to a player who stands still on ordinary ground. */
public final class PushFigures {
    /** In blocks a tick. */
    public final double push;
    public final double lift;
    /** In blocks. */
    public final double slide;
    public final double height;

    PushFigures(List<String> lines) {
        push = Double.parseDouble(lines.get(0));
        lift = Double.parseDouble(lines.get(1));
        slide = Double.parseDouble(lines.get(2));
        height = Double.parseDouble(lines.get(3));
    }
}
