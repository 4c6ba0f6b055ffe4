package org.nativekb.combat;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Engine;
import org.nativekb.platform.HitTimer;

/** What a player's packets have said of their sprinting, and of the click that the server is handling. */
public final class SprintState {
    private static final int NEVER = -1;

    /** The sprint flag as MMC keeps it; see {@link Engine#sprintFlagAfter}. */
    boolean flag;
    boolean onClient;

    /** Some forks leave a player sprinting after a sprint hit, and keep a flag of their own. */
    boolean isSpent;

    private final Player player;
    private boolean serverEndsSprint;
    private int clickTick = -1;
    private int clickTarget;
    private boolean clickWasCharged;

    /** The player's age when they last stopped sprinting, and when that or their own hit last ended a sprint. */
    private int stopTick = NEVER;
    private int endTick = NEVER;

    SprintState(Player player) {
        this.player = player;
    }

    /** For a player who was online before the plugin. */
    void readFromServer() {
        flag = player.isSprinting();
        onClient = flag;
    }

    public void onPacket(Engine engine, boolean starts) {
        flag = engine.sprintFlagAfter(flag, starts, HitTimer.of(player), player.getMaximumNoDamageTicks());
        if (onClient && !starts) {
            stopTick = player.getTicksLived();
            endTick = stopTick;
        }
        onClient = starts;
        isSpent = false;
    }

    /** Many servers have spent the charge by the damage event. */
    void onClick(int targetId, boolean isCharged) {
        clickTick = player.getTicksLived();
        clickTarget = targetId;
        clickWasCharged = isCharged;
    }

    /** Whether the server is handling a click on this victim, and has fired no damage event for it. */
    public boolean isClicking(Entity victim) {
        return clickTick == player.getTicksLived() && clickTarget == victim.getEntityId();
    }

    /** True once, for the damage that follows a click. A plugin's damage call looks the same in the event. */
    boolean takeClickOn(Entity victim) {
        boolean isOwn = isClicking(victim);
        clickTick = isOwn ? -1 : clickTick;
        return isOwn;
    }

    boolean clickWasCharged() {
        return clickWasCharged;
    }

    void onHit(boolean spendsFlag, boolean isSprintHit) {
        flag &= !spendsFlag;
        isSpent |= isSprintHit && !serverEndsSprint;
    }

    /** Where the server ends a sprint itself, its state decides, since a plugin may start the sprint again. */
    void afterSprintHit() {
        serverEndsSprint = !player.isSprinting();
        isSpent = !serverEndsSprint;
    }

    void onSprintSpent() {
        endTick = player.getTicksLived();
    }

    /** As the engine counts: 1 in the tick of the stop, and 0 for never. */
    int ticksSinceStop() {
        return ticksSince(stopTick);
    }

    int ticksSinceEnd() {
        return ticksSince(endTick);
    }

    private int ticksSince(int tick) {
        return tick == NEVER ? 0 : Math.max(0, player.getTicksLived() - tick + 1);
    }
}
