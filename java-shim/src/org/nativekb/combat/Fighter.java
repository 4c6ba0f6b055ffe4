package org.nativekb.combat;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Trail;
import org.nativekb.diagnosis.HitReport;

/** What is remembered of an online player. Only the volatile members are for other threads than the player's own. */
final class Fighter {
    final Player player;
    final int entityId;
    final Sprint sprint;
    final HitDelay hitDelay = new HitDelay();

    /** Clicks on this player that wait for their window to end, oldest first. */
    final List<AttackBuffer.Held> waitingClicks = new ArrayList<>();

    volatile String assigned;
    volatile HitReport lastHit;
    volatile AttackBuffer.Held ownHeldClick;
    volatile Runnable stopTicking;
    volatile Runnable stopWatching;

    /** The hit on this player that waits for its velocity event, or null. */
    Attack incoming;

    /** Null unless a profile in use compensates for ping. */
    Trail trail;

    Fighter(Player player) {
        this.player = player;
        entityId = player.getEntityId();
        sprint = new Sprint(player);
    }
}
