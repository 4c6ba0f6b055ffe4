package org.nativekb.modern.game;

import org.bukkit.util.Vector;

public final class Vec3 {
    public final double x;
    public final double y;
    public final double z;

    public Vec3(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public static Vec3 of(Vector vector) {
        return new Vec3(vector.getX(), vector.getY(), vector.getZ());
    }

    public Vector toBukkit() {
        return new Vector(x, y, z);
    }
}
