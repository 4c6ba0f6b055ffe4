package org.nativekb.bridge;

import java.lang.annotation.Native;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * One hit on its way through the engine: what the server read and made, then what should be sent instead. It is the
 * engine's own struct in direct memory, so keep one and fill it for each hit.
 */
public final class ServerHit {
    // Byte offsets. combat_bridge.c does not compile unless they are the struct's.
    @Native static final int ATTACKER_X = 0;
    @Native static final int ATTACKER_Z = 8;
    @Native static final int VICTIM_X = 32;
    @Native static final int VICTIM_Z = 40;
    @Native static final int PREVIOUS = 48;
    @Native static final int SEED = 80;
    @Native static final int YAW = 88;
    @Native static final int LEVEL = 92;
    @Native static final int SPRINTING = 96;
    @Native static final int OUTGOING = 104;
    @Native static final int DELIVERY = 128;
    @Native static final int SPRINT_FLAG = 132;
    @Native static final int VICTIM_Y = 136;
    @Native static final int REPLACEMENT = 144;
    @Native static final int SIZE = 168;

    /** How the server is sending the velocity. takeover.h has these in the same order, and says what they mean. */
    public enum Delivery {
        MELEE_WATCHED, MELEE_UNWATCHED, DEFERRED
    }

    private final ByteBuffer struct = ByteBuffer.allocateDirect(SIZE).order(ByteOrder.nativeOrder());
    private final long address = Library.hitAddress(struct);

    ServerHit() {
        struct.putLong(SEED, System.nanoTime());
    }

    long address() {
        return address;
    }

    public void setAttacker(double x, double z, float yaw) {
        struct.putDouble(ATTACKER_X, x).putDouble(ATTACKER_Z, z).putFloat(YAW, yaw);
    }

    public void setStrength(int knockbackLevel, boolean sprinting, boolean sprintFlag) {
        struct.putInt(LEVEL, knockbackLevel).put(SPRINTING, bit(sprinting)).put(SPRINT_FLAG, bit(sprintFlag));
    }

    public void setVictim(double x, double y, double z) {
        struct.putDouble(VICTIM_X, x).putDouble(VICTIM_Y, y).putDouble(VICTIM_Z, z);
    }

    public void setPreviousVelocity(double x, double y, double z) {
        putVector(PREVIOUS, x, y, z);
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

    private void putVector(int offset, double x, double y, double z) {
        struct.putDouble(offset, x).putDouble(offset + Double.BYTES, y).putDouble(offset + 2 * Double.BYTES, z);
    }

    private static byte bit(boolean truth) {
        return (byte) (truth ? 1 : 0);
    }
}
