package org.nativekb.combat;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Trail;

/** What is kept of a player, or of an NPC that looks like one. */
public final class PlayerState extends Victim {
    public final Player player;
    public final SprintState sprint;
    public final HitDelay hitDelay = new HitDelay();

    /** Clicks on this player that wait for their window to end, oldest first. */
    final List<AttackBuffer.HeldClick> waitingClicks = new ArrayList<>();
    final int entityId;

    volatile boolean hasJoined;
    volatile String assigned;
    volatile AttackBuffer.HeldClick ownHeldClick;
    volatile Runnable stopWatching;
    volatile boolean isAttacking;
    boolean isBufferBooked;

    /** Null unless this player's own profile compensates for ping. */
    volatile Trail trail;

    /** The player's age when a move last checked that, and when their ping was last read. */
    volatile int trailCheckTick = PingCompensation.NEVER;
    int pingTick;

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
