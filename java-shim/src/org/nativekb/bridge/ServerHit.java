package org.nativekb.bridge;

/** One hit on its way through the engine: what the server read and made, then what should be sent instead. */
public final class ServerHit {
    /** How the server is sending the velocity. takeover.h says what each means for whose it is. */
    public enum Delivery {
        MELEE_WATCHED(Native.MELEE_WATCHED),
        MELEE_UNWATCHED(Native.MELEE_UNWATCHED),
        DEFERRED(Native.DEFERRED);

        final int code;

        Delivery(int code) {
            this.code = code;
        }
    }

    double attackerX;
    double attackerZ;
    float yaw;
    int level;
    boolean sprinting;
    boolean sprintFlag;

    String world;
    double victimX;
    double victimY;
    double victimZ;
    double previousX;
    double previousY;
    double previousZ;

    int delivery;
    double velocityX;
    double velocityY;
    double velocityZ;

    public void setAttacker(double x, double z, float attackerYaw) {
        attackerX = x;
        attackerZ = z;
        yaw = attackerYaw;
    }

    public void setStrength(int knockbackLevel, boolean isSprinting, boolean hasSprintFlag) {
        level = knockbackLevel;
        sprinting = isSprinting;
        sprintFlag = hasSprintFlag;
    }

    public void setVictim(String worldName, double x, double y, double z) {
        world = worldName;
        victimX = x;
        victimY = y;
        victimZ = z;
    }

    public void setPreviousVelocity(double x, double y, double z) {
        previousX = x;
        previousY = y;
        previousZ = z;
    }

    public void setOutgoingVelocity(Delivery how, double x, double y, double z) {
        delivery = how.code;
        velocityX = x;
        velocityY = y;
        velocityZ = z;
    }

    public double velocityX() {
        return velocityX;
    }

    public double velocityY() {
        return velocityY;
    }

    public double velocityZ() {
        return velocityZ;
    }
}
