package org.bukkit;

public class Location {
    private World world;
    private double x;
    private double y;
    private double z;
    private float yaw;
    private float pitch;

    public Location(World world, double x, double y, double z, float yaw, float pitch) {
        this.world = world;
        this.x = x;
        this.y = y;
        this.z = z;
        this.yaw = yaw;
        this.pitch = pitch;
    }

    /** Only for the stand-in servers. */
    public Location copy(Location other) {
        world = other.world;
        x = other.x;
        y = other.y;
        z = other.z;
        yaw = other.yaw;
        pitch = other.pitch;
        return this;
    }

    public World getWorld() {
        return world;
    }

    public double getX() {
        return x;
    }

    public double getY() {
        return y;
    }

    public double getZ() {
        return z;
    }

    public float getYaw() {
        return yaw;
    }

    public double distance(Location other) {
        return Math.hypot(Math.hypot(x - other.x, y - other.y), z - other.z);
    }

    public float getPitch() {
        return pitch;
    }
}
