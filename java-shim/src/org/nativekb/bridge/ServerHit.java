package org.nativekb.bridge;

import java.lang.annotation.Native;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * One hit on its way through the engine: what the server read and made, then what should be sent instead. It is the
 * engine's own struct in direct memory, and keeps its values from one hit to the next.
 */
public final class ServerHit {
    // Byte offsets. combat_bridge.c does not compile unless they are the struct's.
    @Native static final int ATTACKER_X = 0;
    @Native static final int ATTACKER_Z = 8;
    @Native static final int VICTIM_X = 16;
    @Native static final int VICTIM_Z = 24;
    @Native static final int VICTIM_HEIGHT = 32;
    @Native static final int PREVIOUS = 40;
    @Native static final int RESISTANCE = 64;
    @Native static final int SEED = 72;
    @Native static final int YAW = 80;
    @Native static final int LEVEL = 84;
    @Native static final int ATTACK = 88;
    @Native static final int AIRBORNE = 93;
    @Native static final int IS_MOB = 94;
    @Native static final int RESISTANCE_SCALES = 95;
    @Native static final int PROJECTILE_X = 96;
    @Native static final int PROJECTILE_Z = 104;
    @Native static final int PROJECTILE_VX = 112;
    @Native static final int PROJECTILE_VZ = 120;
    @Native static final int OUTGOING = 144;
    @Native static final int DELIVERY = 168;
    @Native static final int SPRINT_ON_SERVER = 172;
    @Native static final int SPRINT_FLAG = 173;
    @Native static final int SPRINT_ON_CLIENT = 174;
    @Native static final int IS_MODERN = 175;
    @Native static final int FORECAST = 176;
    @Native static final int VICTIM_Y = 232;
    @Native static final int ASSIGNED = 240;
    @Native static final int PROFILE = 244;
    @Native static final int ARENA = 248;
    @Native static final int REPLACEMENT = 328;
    @Native static final int SIZE = 368;

    /** How the server is sending the velocity. takeover.h has these in the same order, and says what they mean. */
    public enum Delivery {
        MELEE_WATCHED, MELEE_UNWATCHED, DEFERRED, UNSENT
    }

    private final ByteBuffer struct = ByteBuffer.allocateDirect(SIZE).order(ByteOrder.nativeOrder());
    private final long address = Library.hitAddress(struct);

    ServerHit() {
        struct.putLong(SEED, System.nanoTime());
    }

    public void setServer(boolean isModern, boolean resistanceScales) {
        struct.put(IS_MODERN, bit(isModern)).put(RESISTANCE_SCALES, bit(resistanceScales));
    }

    public void setAttack(AttackKind kind, int level) {
        struct.putInt(ATTACK, kind.ordinal()).putInt(LEVEL, level);
    }

    public void setAttacker(double x, double z, float yaw) {
        struct.putDouble(ATTACKER_X, x).putDouble(ATTACKER_Z, z).putFloat(YAW, yaw);
    }

    public void setSprint(boolean onServer, boolean flag, boolean onClient) {
        struct.put(SPRINT_ON_SERVER, bit(onServer)).put(SPRINT_FLAG, bit(flag)).put(SPRINT_ON_CLIENT, bit(onClient));
    }

    /** Read only for a projectile. */
    public void setProjectile(double x, double z, double vx, double vz) {
        struct.putDouble(PROJECTILE_X, x).putDouble(PROJECTILE_Z, z);
        struct.putDouble(PROJECTILE_VX, vx).putDouble(PROJECTILE_VZ, vz);
    }

    public void setVictim(double x, double y, double z, double heightAboveAttacker) {
        struct.putDouble(VICTIM_X, x).putDouble(VICTIM_Y, y).putDouble(VICTIM_Z, z);
        struct.putDouble(VICTIM_HEIGHT, heightAboveAttacker);
    }

    public void setVictimState(boolean isMob, boolean isAirborne, double resistance) {
        struct.put(IS_MOB, bit(isMob)).put(AIRBORNE, bit(isAirborne)).putDouble(RESISTANCE, resistance);
    }

    public void setPreviousVelocity(double x, double y, double z) {
        putVector(PREVIOUS, x, y, z);
    }

    /** One of {@link Trail#forecast}, or null for none. */
    public void setForecast(Forecast forecast) {
        if (forecast == null) {
            struct.putInt(FORECAST, 0);
        } else {
            ((Buffer) struct).position(FORECAST);
            struct.put(forecast.struct, 0, VICTIM_Y - FORECAST);
        }
    }

    public void setOutgoingVelocity(Delivery delivery, double x, double y, double z) {
        struct.putInt(DELIVERY, delivery.ordinal());
        putVector(OUTGOING, x, y, z);
    }

    public double replacementX() {
        return struct.getDouble(REPLACEMENT);
    }

    public double replacementY() {
        return struct.getDouble(REPLACEMENT + Double.BYTES);
    }

    public double replacementZ() {
        return struct.getDouble(REPLACEMENT + 2 * Double.BYTES);
    }

    long addressWithAssignment(int profile) {
        struct.putInt(ASSIGNED, profile);
        return address;
    }

    int indexAt(int offset) {
        return struct.getInt(offset);
    }

    byte[] copy() {
        byte[] bytes = new byte[SIZE];
        ((Buffer) struct).rewind();
        struct.get(bytes);
        return bytes;
    }

    private void putVector(int offset, double x, double y, double z) {
        struct.putDouble(offset, x).putDouble(offset + Double.BYTES, y).putDouble(offset + 2 * Double.BYTES, z);
    }

    private static byte bit(boolean truth) {
        return (byte) (truth ? 1 : 0);
    }
}
