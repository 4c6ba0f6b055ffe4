package org.nativekb.hit;

import org.bukkit.util.Vector;

public final class Vectors {
    /** Above the rounding of a velocity that went through events as a change, and far below a packet's unit. */
    private static final double TOLERANCE = 1e-9;

    private Vectors() {
    }

    /** A fork's formula can give NaN, which must equal itself here. */
    public static boolean areSame(Vector a, Vector b) {
        return a != null && b != null && holds(a, b.getX(), b.getY(), b.getZ());
    }

    private static boolean holds(Vector vector, double x, double y, double z) {
        return isSame(vector.getX(), x) && isSame(vector.getY(), y) && isSame(vector.getZ(), z);
    }

    /** Whether one is the other times a positive factor. */
    public static boolean areParallel(Vector a, Vector b) {
        double factor = a.length() / b.length();
        return factor > 0 && holds(a, b.getX() * factor, b.getY() * factor, b.getZ() * factor);
    }

    private static boolean isSame(double a, double b) {
        return Math.abs(a - b) < TOLERANCE || Double.compare(a, b) == 0;
    }
}
