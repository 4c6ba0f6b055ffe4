package org.nativekb.integration;

import org.bukkit.entity.Player;

/** Receives the kits that practice plugins give to players. Thread-safe. */
public interface Kits {
    /** {@code names} are the kit's and its knockback's, and any may be null. Matches are compared by identity. */
    void start(Player player, String plugin, Object match, String... names);

    /** A player who is in another match by now keeps that one's kit. */
    void endMatch(Object match);

    void endFor(Player player);

    void endAllOf(String plugin);
}
