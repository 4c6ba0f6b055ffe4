package org.nativekb.tuning;

import org.bukkit.Location;
import org.bukkit.util.Vector;

/** A horizontal direction from a location. Converts the engine's "out" and "up" to world coordinates. */
final class Heading {
    final Location origin;

    private final double x;
    private final double z;

    Heading(Location origin, double yaw) {
        this.origin = origin;
        x = -Math.sin(Math.toRadians(yaw));
        z = Math.cos(Math.toRadians(yaw));
    }

    static Heading along(Location origin, Vector velocity) {
        return new Heading(origin, Math.toDegrees(Math.atan2(-velocity.getX(), velocity.getZ())));
    }

    /** Infinite between two worlds. */
    static double distance(Location from, Location to) {
        return from.getWorld() == to.getWorld() ? from.distance(to) : Double.POSITIVE_INFINITY;
    }

    Vector velocity(double out, double up) {
        return new Vector(x * out, up, z * out);
    }

    /** The returned location faces the origin. */
    Location place(double out, double up, double right) {
        return new Location(origin.getWorld(), origin.getX() + x * out - z * right, origin.getY() + up,
                origin.getZ() + z * out + x * right, origin.getYaw() + 180, 0);
    }

    double out(Location at) {
        return (at.getX() - origin.getX()) * x + (at.getZ() - origin.getZ()) * z;
    }
}
