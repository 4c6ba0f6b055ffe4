package org.nativekb.integration;

import java.util.function.Function;
import org.bukkit.entity.Player;

/** Receives the kits that practice plugins give to players. Thread-safe. */
public interface Kits {
    /** {@code names} are the kit's and its knockback's, and any may be null. Matches are compared by identity. */
    void start(Player player, String plugin, Object match, String... names);

    /** A player who is in another match by now keeps that one's kit. */
    void endMatch(Object match);

    /**
     * For a plugin whose events do not tell a player's kit. From now on, it is asked whenever the kit is needed, on the
     * player's own thread. The answer has names as for {@link #start}, and is null for no kit.
     */
    void keepAsking(String plugin, Function<Player, String[]> question);

    /** After an event that may change the answer, so that the change does not wait for a hit. */
    void askNextTick(Player player);

    /** Whether the last answer for the player was a kit. */
    boolean hasAskedKit(Player player);

    /** Also stops asking it. */
    void endAllOf(String plugin);
}
