package org.nativekb.combat;

import java.util.ArrayList;
import org.bukkit.entity.Player;
import org.nativekb.platform.Clicks;

/** Holds a click that comes just before the victim's no-damage window ends, and lands it when it does. */
final class AttackBuffer implements Clicks.Receiver {
    static final class Held {
        final Fighter attacker;
        final Fighter victim;
        final Runnable replay;
        int ticksLeft;

        Held(Fighter attacker, Fighter victim, Runnable replay, int ticksLeft) {
            this.attacker = attacker;
            this.victim = victim;
            this.replay = replay;
            this.ticksLeft = ticksLeft;
        }
    }

    private final Context context;

    AttackBuffer(Context context) {
        this.context = context;
    }

    @Override
    public boolean holds(Player player, int targetId, Runnable replay) {
        Fighter attacker = context.fighters.of(player);
        Fighter victim = context.fighters.withId(targetId);
        if (attacker == null || victim == null || victim == attacker || !context.scheduler.owns(victim.player)) {
            return false;
        }
        // Packets come before tasks in a tick, and a click that has waited goes before a fresh one.
        release(victim, false);
        Held held = attacker.ownHeldClick;
        if (!isBuffered(victim) || held != null && held.victim != victim) {
            return false;
        }
        if (held == null) {
            attacker.ownHeldClick = new Held(attacker, victim, replay, context.windowRemaining(victim.player));
            victim.waitingClicks.add(attacker.ownHeldClick);
        }
        return true;
    }

    @Override
    public void lands(Player player, int targetId) {
        Fighter attacker = context.fighters.of(player);
        if (attacker != null) {
            attacker.sprint.onClick(targetId, context.game.isCharged(player));
        }
    }

    void onTick(Fighter victim) {
        release(victim, true);
    }

    void dropClicksOn(Fighter victim) {
        new ArrayList<>(victim.waitingClicks).forEach(AttackBuffer::drop);
    }

    /** A click whose victim was hit again in the meantime runs out of ticks, so it never enters the new window. */
    private void release(Fighter victim, boolean countsTick) {
        if (victim.waitingClicks.isEmpty()) {
            return;
        }
        for (Held held : new ArrayList<>(victim.waitingClicks)) {
            boolean isNear = context.fighters.withId(held.attacker.entityId) == held.attacker
                    && context.scheduler.owns(held.attacker.player);
            boolean isDue = isNear && context.windowRemaining(victim.player) == 0;
            if ((isDue || !isNear || countsTick && held.ticksLeft-- == 0) && drop(held) && isDue) {
                held.replay.run();
            }
        }
    }

    private static boolean drop(Held held) {
        held.attacker.ownHeldClick = null;
        return held.victim.waitingClicks.remove(held);
    }

    private boolean isBuffered(Fighter victim) {
        Player player = victim.player;
        return context.config.current().isBuffered(context.profileOf(player), player.getNoDamageTicks(),
                player.getMaximumNoDamageTicks());
    }
}
