package org.nativekb.tuning;

import java.util.Locale;
import org.bukkit.Location;

/** Measures how far and how high somebody really goes, in the way that the engine predicts it. */
final class Flight {
    final Heading heading;

    double slide;
    double height;
    int ticks;
    /** Since they last got farther. */
    int stillTicks;

    Flight(Heading heading) {
        this.heading = heading;
    }

    static String figures(double slide, double height) {
        return String.format(Locale.ROOT, "slide %.3f, height %.3f", slide, height);
    }

    /** Once in every tick. */
    void note(Location at) {
        double out = heading.out(at);
        stillTicks = out > slide ? 0 : stillTicks + 1;
        slide = Math.max(slide, out);
        height = Math.max(height, at.getY() - heading.origin.getY());
        ticks++;
    }

    String figures() {
        return figures(slide, height);
    }
}
