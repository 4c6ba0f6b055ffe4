package org.nativekb.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Facts;
import org.nativekb.bridge.MovementHistory;

/** What is kept of a player, or of an NPC that looks like one. */
public final class PlayerState extends Victim {
    public final Player player;
    public final SprintState sprint;
    public final HitDelay hitDelay = new HitDelay();

    /** Null unless their profile compounds hits, and its last push is the last that they got. */
    public volatile EarlierPush earlierPush;

    /** How many velocities they have been sent that no hit explains. */
    public volatile int foreignPushes;

    /** Whether the plugin has taken their attack cooldown away, and whether a task watches over that. */
    public volatile boolean hasNoCooldown;
    public boolean isCooldownWatched;

    /** Clicks on this player that wait for their window to end, oldest first. */
    final List<AttackBuffer.HeldClick> waitingClicks = new ArrayList<>();
    final int entityId;

    volatile boolean hasJoined;
    volatile String assigned;
    volatile AttackBuffer.HeldClick ownHeldClick;
    volatile Runnable stopWatching;
    volatile boolean isAttacking;
    volatile boolean hasBufferTask;

    /** Null unless this player's own profile compensates for ping. */
    volatile MovementHistory history;

    /** The player's age when a move last checked that, and when their ping was last read. */
    volatile int historyCheckTick = PingCompensation.NEVER;
    int pingTick;

    final AtomicReference<PlayerKits.Kit> kit = new AtomicReference<>();

    /** The fork's profile that a match left on the player, which no longer counts as a kit. */
    volatile String endedForkName;

    /** For questions about the player's rule from other threads. */
    volatile Facts factsSeenLast;
    volatile boolean hasFactsTask;
    boolean isInsidePlaceholder;

    PlayerState(Player player) {
        super(player);
        this.player = player;
        entityId = player.getEntityId();
        sprint = new SprintState(player);
    }

    @Override
    public boolean hasClient() {
        return hasJoined;
    }
}
