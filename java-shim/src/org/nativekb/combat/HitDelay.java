package org.nativekb.combat;

import org.bukkit.entity.Player;

/** Holds a player's maximum no-damage ticks at their profile's value, and remembers what to put back. */
final class HitDelay {
    private static final int NONE = -1;

    private int ours = NONE;
    private int theirs;

    boolean isSet() {
        return ours != NONE;
    }

    /** A negative delay puts back the value that the server, or another plugin, last gave the player. */
    void apply(Player player, int wanted) {
        int current = player.getMaximumNoDamageTicks();
        if (!isSet() || current != ours) {
            theirs = current;
        }
        ours = Math.max(wanted, NONE);
        int next = isSet() ? ours : theirs;
        if (next != current) {
            player.setMaximumNoDamageTicks(next);
            // Or a running timer would make the first short window longer than a normal one.
            player.setNoDamageTicks(Math.min(player.getNoDamageTicks(), next));
        }
    }

    void putBack(Player player) {
        if (isSet()) {
            apply(player, NONE);
        }
    }
}
