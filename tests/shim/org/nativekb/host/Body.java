package org.nativekb.host;

/** 1.8's movement along y and z, for a body that presses no key. It does not use the code under test. */
final class Body {
    private static final double MIN_SPEED = 0.005;

    double y;
    double z;
    double velocityY;
    double velocityZ;
    boolean onGround;

    Body(Mob start) {
        y = start.y;
        z = start.z;
        velocityY = start.velocity.getY();
        velocityZ = start.velocity.getZ();
        onGround = start.onGround;
    }

    /** One tick. */
    void step(Land land) {
        double drag = onGround ? 0.546 : 0.91;
        double floor = land.floorUnder(y, z);
        double rise = Math.abs(velocityY) < MIN_SPEED ? 0 : velocityY;
        double speed = Math.abs(velocityZ) < MIN_SPEED ? 0 : velocityZ;
        onGround = y + rise < floor;
        y = onGround ? floor : y + rise;
        z += speed;
        velocityY = ((onGround ? 0 : rise) - 0.08) * 0.98f;
        velocityZ = speed * drag;
    }
}
