package org.nativekb.bridge;

import java.lang.annotation.Native;
import java.nio.ByteBuffer;

/**
 * What the engine has learnt from one player's moves; see ping.h. It is the engine's own struct in direct memory,
 * which a race would corrupt. A box is six numbers: its low corner, then its high one.
 */
public final class MovementHistory {
    @Native public static final int BOX_LENGTH = 6;

    private final ByteBuffer struct = ByteBuffer.allocateDirect(size());

    /** {@code isKept} for a velocity that stays in the server's copy. */
    public synchronized void notePush(double x, double y, double z, int tick, boolean isKept) {
        notePush(struct, x, y, z, tick, isKept);
    }

    public synchronized void noteMove(double fromX, double fromY, double fromZ, double x, double y, double z,
            int tick) {
        noteMove(struct, fromX, fromY, fromZ, x, y, z, tick);
    }

    public synchronized void notePing(int milliseconds, double tickMilliseconds) {
        notePing(struct, milliseconds, tickMilliseconds);
    }

    /** With {@link #setMotion}, says how the server has the victim of the next forecast. */
    public synchronized void setPosition(double x, double y, double z, float yaw, int tick, boolean isModern) {
        setPosition(struct, x, y, z, yaw, tick, isModern);
    }

    public synchronized void setMotion(double x, double y, double z, boolean isAirborne, boolean isSprinting) {
        setMotion(struct, x, y, z, isAirborne, isSprinting);
    }

    /** The box whose blocks the forecast needs, or null if it needs none. */
    public synchronized double[] reach(Profile profile) {
        return reach(struct, profile.lookAhead);
    }

    /** For {@link HitData#setForecast}. Each array is boxes, one after another. */
    public synchronized Forecast forecast(Profile profile, double[] solids, double[] specialBlocks) {
        return new Forecast(forecast(struct, profile.lookAhead, solids, specialBlocks));
    }

    private static native int size();

    private static native void notePush(ByteBuffer struct, double x, double y, double z, int tick, boolean isKept);

    private static native void noteMove(ByteBuffer struct, double fromX, double fromY, double fromZ, double x, double y,
            double z, int tick);

    private static native void notePing(ByteBuffer struct, int milliseconds, double tickMilliseconds);

    private static native void setPosition(ByteBuffer struct, double x, double y, double z, float yaw, int tick,
            boolean isModern);

    private static native void setMotion(ByteBuffer struct, double x, double y, double z, boolean isAirborne,
            boolean isSprinting);

    private static native double[] reach(ByteBuffer struct, int lookAhead);

    private static native byte[] forecast(ByteBuffer struct, int lookAhead, double[] solids, double[] specialBlocks);
}
