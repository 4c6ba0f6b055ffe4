package org.nativekb.hit;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.HitData;
import org.nativekb.server.Api;

/** What a player's packets have said of their sprinting, and of the click that the server is handling. */
public final class SprintState {
    private static final int NEVER = -1;

    enum Click {
        NONE, WEAK, CHARGED
    }

    /** The sprint as one click found it. A weak attack is never a sprint hit. */
    final class AtClick {
        private final boolean isCharged;
        private final boolean isSprinting;
        private final boolean sendsPackets;

        private AtClick(boolean isCharged, boolean sendsPackets) {
            this.isCharged = isCharged;
            this.sendsPackets = sendsPackets;
            isSprinting = isCharged && player.isSprinting();
        }

        /** Before {@link #spend}. An NPC sends no sprint packets. */
        void addTo(HitData data) {
            if (!sendsPackets) {
                data.setSprint(isSprinting, isSprinting, isSprinting, 0);
            } else if (isCharged) {
                data.setSprint(isSprinting && !isSpent, flag, onClient, ticksSince(endTick));
            }
        }

        void spend(boolean hasKnockback) {
            flag &= !(isCharged || hasKnockback);
            if (isSprinting && !isSpent) {
                endTick = player.getTicksLived();
                // Paper has a setting that lets a sprint last, so there the server decides.
                isSpent = !serverEndsSprint && !Api.HAS_ATTACK_EVENT;
            }
        }

        /** Where the server ends a sprint itself, its state decides, since a plugin may start the sprint again. */
        void afterClick() {
            if (isSprinting && !Api.HAS_ATTACK_EVENT) {
                serverEndsSprint = !player.isSprinting();
                isSpent = !serverEndsSprint;
            }
        }

        /** For a hit that the server does not make, so that the next one needs a W-tap. */
        void endAsServerDoes(boolean hasKnockback) {
            if (sendsPackets && (isCharged || hasKnockback) && player.isSprinting()) {
                player.setSprinting(false);
            }
        }
    }

    private final Player player;

    /** The sprint flag as MMC keeps it; see {@link Engine#sprintFlagAfter}. */
    private boolean flag;
    private boolean onClient;
    /** Some forks leave a player sprinting after a sprint hit, and keep a flag of their own. */
    private boolean isSpent;
    private boolean serverEndsSprint;

    private Click click = Click.NONE;
    private int clickTick;
    private int clickTarget;

    /** The player's age when they last stopped sprinting, and when that or their own hit last ended a sprint. */
    private int stopTick = NEVER;
    private int endTick = NEVER;

    SprintState(Player player) {
        this.player = player;
    }

    /** The server is about to handle this click. Many servers have spent the charge by the damage event. */
    public void onClick(int targetId, boolean isCharged) {
        click = isCharged ? Click.CHARGED : Click.WEAK;
        clickTick = player.getTicksLived();
        clickTarget = targetId;
    }

    /** Whether the server is handling a click on this victim, and has fired no damage event for it. */
    public boolean isClicking(Entity victim) {
        return click != Click.NONE && clickTick == player.getTicksLived() && clickTarget == victim.getEntityId();
    }

    /** For a player who was online before the plugin. */
    void readFromServer() {
        flag = player.isSprinting();
        onClient = flag;
    }

    void onPacket(Engine engine, boolean starts, int noDamageTicks) {
        flag = engine.sprintFlagAfter(flag, starts, noDamageTicks, player.getMaximumNoDamageTicks());
        if (onClient && !starts) {
            stopTick = player.getTicksLived();
            endTick = stopTick;
        }
        onClient = starts;
        isSpent = false;
    }

    /** Gives the announced click once, for the damage that follows it. */
    Click takeClickOn(Entity victim) {
        if (!isClicking(victim)) {
            return Click.NONE;
        }
        Click taken = click;
        click = Click.NONE;
        return taken;
    }

    AtClick atClick(boolean isCharged, boolean sendsPackets) {
        return new AtClick(isCharged, sendsPackets);
    }

    void addAsVictim(HitData data, boolean sendsPackets) {
        data.setVictimSprint(sendsPackets ? onClient : player.isSprinting(), ticksSince(stopTick));
    }

    /** As the engine counts: 1 in the tick itself, and 0 for never. */
    private int ticksSince(int tick) {
        return tick == NEVER ? 0 : Math.max(0, player.getTicksLived() - tick + 1);
    }
}
