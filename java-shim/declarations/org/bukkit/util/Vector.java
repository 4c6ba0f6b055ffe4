package org.bukkit.util;

public class Vector implements Cloneable {
    private double x;
    private double y;
    private double z;

    public Vector(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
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

    @Override
    public Vector clone() {
        return new Vector(x, y, z);
    }

    public Vector copy(Vector other) {
        x = other.x;
        y = other.y;
        z = other.z;
        return this;
    }

    public Vector add(Vector other) {
        return copy(new Vector(x + other.x, y + other.y, z + other.z));
    }

    public Vector subtract(Vector other) {
        return copy(new Vector(x - other.x, y - other.y, z - other.z));
    }

    public double length() {
        return Math.sqrt(x * x + y * y + z * z);
    }

    @Override
    public String toString() {
        return x + "," + y + "," + z;
    }
}
