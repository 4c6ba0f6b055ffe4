package org.nativekb.bridge;

/** What a velocity does to a player who stands still on ordinary ground. */
public final class PushFigures {
    /** In blocks a tick. */
    public final double push;
    public final double lift;
    /** In blocks. */
    public final double slide;
    public final double height;

    PushFigures(double push, double lift, double slide, double height) {
        this.push = push;
        this.lift = lift;
        this.slide = slide;
        this.height = height;
    }
}
