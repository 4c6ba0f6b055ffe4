package org.nativekb.feature;

import org.bukkit.util.Vector;
import org.nativekb.bridge.HitData;
import org.nativekb.hit.PlayerState;
import org.nativekb.server.Scheduler;

/** For compound: the last push that a player was sent, and a count of their ticks since. */
public final class EarlierPush {
    /** The engine's NKB_COMPOUND_TICKS. */
    private static final int MAX_TICKS = 60;

    /** Longer than any lag between a push and the take-off. */
    private static final int TICKS_TO_TAKE_OFF = 10;

    /** In water or on a ladder a player is off the ground, and their fall gets no faster. */
    private static final int TICKS_WITHOUT_FALL = 3;
    private static final double MIN_ACCELERATION = 0.02;

    private final PlayerState state;
    private final Scheduler scheduler;
    private final Vector velocity;
    private int airTicks;
    private int groundTicks;
    private int ticksWithoutFall;
    private double lastRise;
    private boolean hasLanded;

    private EarlierPush(PlayerState state, Scheduler scheduler, Vector velocity) {
        this.state = state;
        this.scheduler = scheduler;
        this.velocity = velocity;
    }

    /** From any thread. */
    public static void start(PlayerState state, Scheduler scheduler, Vector sent) {
        EarlierPush push = new EarlierPush(state, scheduler, sent.clone());
        state.earlierPush = push;
        push.awaitTick();
    }

    public void addTo(HitData data) {
        data.setEarlierPush(velocity.getX(), velocity.getY(), velocity.getZ(), airTicks, groundTicks, hasLanded);
    }

    private void awaitTick() {
        scheduler.nextTick(state.player, this::countTick, () -> { });
    }

    private void countTick() {
        if (state.earlierPush != this) {
            return;
        }
        double rise = state.player.getVelocity().getY();
        if (state.player.isOnGround()) {
            groundTicks++;
            hasLanded |= airTicks > 0 || groundTicks > TICKS_TO_TAKE_OFF;
        } else {
            airTicks++;
            ticksWithoutFall = rise > lastRise - MIN_ACCELERATION ? ticksWithoutFall + 1 : 0;
            hasLanded |= ticksWithoutFall >= TICKS_WITHOUT_FALL;
        }
        lastRise = rise;
        if (airTicks + groundTicks > MAX_TICKS) {
            state.earlierPush = null;
        } else {
            awaitTick();
        }
    }
}
