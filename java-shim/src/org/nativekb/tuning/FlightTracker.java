package org.nativekb.tuning;

import java.util.Locale;
import org.bukkit.Location;

/** Measures how far and how high somebody really goes, in the way that the engine predicts it. */
final class FlightTracker {
    final Heading heading;

    double slide;
    double height;
    int ticks;
    /** Ticks since the distance last grew. */
    int stillTicks;

    FlightTracker(Heading heading) {
        this.heading = heading;
    }

    static String describe(double slide, double height) {
        return String.format(Locale.ROOT, "slide %.3f, height %.3f", slide, height);
    }

    /** Call once per tick. */
    void update(Location at) {
        double out = heading.out(at);
        stillTicks = out > slide ? 0 : stillTicks + 1;
        slide = Math.max(slide, out);
        height = Math.max(height, at.getY() - heading.origin.getY());
        ticks++;
    }

    String describe() {
        return describe(slide, height);
    }
}
