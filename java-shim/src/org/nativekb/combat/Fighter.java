package org.nativekb.combat;

import org.bukkit.entity.Player;
import org.nativekb.platform.ClickTap;

/** What is remembered of an online player. */
final class Fighter {
    final Player player;
    boolean sprintFlag;

    /** The hit on this player that waits for its velocity event, or null. */
    Attack incoming;

    /** Null unless a profile needs this player's attack packets. */
    ClickTap tap;

    Fighter(Player player) {
        this.player = player;
        sprintFlag = player.isSprinting();
    }

    void closeTap() {
        if (tap != null) {
            tap.close();
            tap = null;
        }
    }
}
