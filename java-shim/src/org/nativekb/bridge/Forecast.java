package org.nativekb.bridge;

/** The engine's nkb_forecast. The engine trusts its bytes, so only a {@link MovementHistory} makes one. */
public final class Forecast {
    final byte[] struct;

    Forecast(byte[] struct) {
        this.struct = struct;
    }
}
