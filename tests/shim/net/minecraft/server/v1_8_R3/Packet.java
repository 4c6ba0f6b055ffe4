package net.minecraft.server.v1_8_R3;

import org.nativekb.host.Bot;

/** A packet gives its contents to the connection that it arrives at, or to the player's client. */
public interface Packet {
    default void arriveAt(PlayerConnection connection) {
        throw new AssertionError("a client never sends " + this);
    }

    default void showTo(Bot player) {
        throw new AssertionError("a server never sends " + this);
    }
}
