package org.nativekb.diagnosis;

import java.util.Locale;
import org.bukkit.util.Vector;

/** A packet that pushes a player. A velocity replaces their motion, and an explosion's push adds to it. */
public final class SentPacket {
    /** The velocity packet's unit up to 1.21.8. Later packets are shown in it too. */
    private static final double UNITS_IN_BLOCK = 8000;
    private static final double MAX_OLD_SPEED = 3.9;

    /** The packet drops what is less than a unit, and an explosion's has floats. */
    private static final double TOLERANCE_UNITS = 1.01;

    final boolean isExplosion;
    private final double x;
    private final double y;
    private final double z;

    private SentPacket(boolean isExplosion, Vector push, double factor) {
        this.isExplosion = isExplosion;
        x = push.getX() * factor;
        y = push.getY() * factor;
        z = push.getZ() * factor;
    }

    public static SentPacket velocity(Vector blocks) {
        return new SentPacket(false, blocks, UNITS_IN_BLOCK);
    }

    public static SentPacket velocityInUnits(Vector units) {
        return new SentPacket(false, units, 1);
    }

    public static SentPacket explosion(Vector blocks) {
        return new SentPacket(true, blocks, UNITS_IN_BLOCK);
    }

    /** Whether this is what the server makes of that push. */
    boolean carries(Vector push) {
        return carries(x, push.getX()) && carries(y, push.getY()) && carries(z, push.getZ());
    }

    @Override
    public String toString() {
        String push = String.format(Locale.ROOT, "%.4f, %.4f, %.4f", inBlocks(x), inBlocks(y), inBlocks(z));
        return isExplosion ? "an explosion, which adds " + push
                : push + " (packet " + (long) x + ", " + (long) y + ", " + (long) z + ")";
    }

    private static boolean carries(double sent, double blocks) {
        double wanted = blocks * UNITS_IN_BLOCK;
        double limit = MAX_OLD_SPEED * UNITS_IN_BLOCK;
        return Math.abs(sent - wanted) < TOLERANCE_UNITS
                || Math.abs(sent - Math.max(-limit, Math.min(limit, wanted))) < TOLERANCE_UNITS;
    }

    /** Never -0.0000. */
    private static double inBlocks(double units) {
        return Math.abs(units) < 0.4 ? 0 : units / UNITS_IN_BLOCK;
    }
}
