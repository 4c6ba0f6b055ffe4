package org.nativekb.combat;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.entity.Player;
import org.nativekb.platform.AttackCharge;
import org.nativekb.platform.Clicks;

/** Holds a click that comes just before the victim's no-damage window ends, and lands it when it does. */
final class AttackBuffer implements Clicks.Receiver {
    static final class HeldClick {
        final PlayerState attacker;
        final PlayerState victim;
        final Runnable replay;
        /** What gives the server each of this attacker's clicks that will not land. */
        final List<Runnable> unused = new ArrayList<>();
        int ticksLeft;

        HeldClick(PlayerState attacker, PlayerState victim, Runnable replay, int ticksLeft) {
            this.attacker = attacker;
            this.victim = victim;
            this.replay = replay;
            this.ticksLeft = ticksLeft;
        }
    }

    /** The longest buffer of any profile in use. An earlier click is too early under every profile. */
    volatile int maxTicks;

    private final CombatServices services;

    AttackBuffer(CombatServices services) {
        this.services = services;
    }

    @Override
    public boolean isEarly(Player player, int targetId) {
        PlayerState victim = services.victims.withId(targetId);
        if (victim == null || !services.scheduler.isNear(victim.player)) {
            return false;
        }
        // Packets come before tasks in a tick, and a click that has waited goes before a fresh one.
        release(victim, false);
        int remaining = CombatServices.windowRemaining(victim.player);
        PlayerState attacker = remaining == 0 || remaining > maxTicks ? null : services.victims.findPlayer(player);
        if (attacker == null || attacker == victim) {
            return false;
        }
        HeldClick held = attacker.ownHeldClick;
        return (held == null || held.victim == victim)
                && remaining <= services.choiceFor(victim, player).profile.attackBuffer;
    }

    /** The timer may fall by a tick before the click's turn, or a hit that is ahead of it may start a short window. */
    @Override
    public boolean mayBeEarly(int targetId) {
        PlayerState victim = services.victims.withId(targetId);
        if (victim == null) {
            return false;
        }
        int remaining = CombatServices.windowRemaining(victim.player);
        return remaining > 0 && remaining <= maxTicks + 1 || victim.hasBufferTask
                || victim.player.getMaximumNoDamageTicks() / 2 <= maxTicks;
    }

    /** Only the first of an attacker's waiting clicks can land. */
    @Override
    public void hold(Player player, int targetId, Runnable replay, Runnable giveBack) {
        PlayerState attacker = services.victims.findPlayer(player);
        PlayerState victim = services.victims.withId(targetId);
        if (attacker.ownHeldClick == null) {
            attacker.ownHeldClick =
                    new HeldClick(attacker, victim, replay, CombatServices.windowRemaining(victim.player));
            victim.waitingClicks.add(attacker.ownHeldClick);
            scheduleTask(victim);
        }
        attacker.ownHeldClick.unused.add(giveBack);
    }

    @Override
    public void beforeAttack(Player player, int targetId) {
        services.victims.addPlayer(player).sprint.onClick(targetId, AttackCharge.isFullAtClick(player));
    }

    boolean isInUse() {
        return maxTicks > 0;
    }

    void dropClicksOn(PlayerState victim) {
        new ArrayList<>(victim.waitingClicks).forEach(AttackBuffer::drop);
    }

    private void scheduleTask(PlayerState victim) {
        if (!victim.hasBufferTask && !victim.waitingClicks.isEmpty()) {
            victim.hasBufferTask = true;
            services.scheduler.nextTick(victim.player, () -> {
                victim.hasBufferTask = false;
                release(victim, true);
                scheduleTask(victim);
            }, () -> dropClicksOn(victim));
        }
    }

    /** A click whose victim was hit again in the meantime runs out of ticks, so it never enters the new window. */
    private void release(PlayerState victim, boolean countsTick) {
        if (victim.waitingClicks.isEmpty()) {
            return;
        }
        for (HeldClick held : new ArrayList<>(victim.waitingClicks)) {
            boolean isNear = services.victims.withId(held.attacker.entityId) == held.attacker
                    && services.scheduler.isNear(held.attacker.player);
            boolean isDue = isNear && CombatServices.windowRemaining(victim.player) == 0;
            if ((isDue || !isNear || countsTick && held.ticksLeft-- == 0) && drop(held) && isNear) {
                if (isDue) {
                    held.unused.remove(0);
                    held.replay.run();
                }
                held.unused.forEach(click -> giveBack(click, victim.player));
            }
        }
    }

    /** Inside the window, the server ignores a click that is no stronger than the last damage. */
    private static void giveBack(Runnable click, Player victim) {
        if (CombatServices.windowRemaining(victim) == 0) {
            click.run();
            return;
        }
        double lastDamage = victim.getLastDamage();
        victim.setLastDamage(Float.MAX_VALUE);
        try {
            click.run();
        } finally {
            victim.setLastDamage(lastDamage);
        }
    }

    private static boolean drop(HeldClick held) {
        held.attacker.ownHeldClick = null;
        return held.victim.waitingClicks.remove(held);
    }
}
