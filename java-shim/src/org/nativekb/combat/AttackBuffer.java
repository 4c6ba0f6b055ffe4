package org.nativekb.combat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Engine;
import org.nativekb.config.LiveConfig;
import org.nativekb.platform.Click;

/** Holds a click that comes just before the victim's no-damage window ends, and lands it when it does. */
final class AttackBuffer {
    private static final class Held {
        final Click click;
        final Fighter victim;
        int ticksLeft;

        Held(Click click, Fighter victim, int ticksLeft) {
            this.click = click;
            this.victim = victim;
            this.ticksLeft = ticksLeft;
        }
    }

    private final Engine engine;
    private final LiveConfig config;
    private final Fighters fighters;
    private final Map<Fighter, Held> heldByAttacker = new LinkedHashMap<>();
    private Fighter deliveringFor;
    private int deliveringTo;

    AttackBuffer(Engine engine, LiveConfig config, Fighters fighters) {
        this.engine = engine;
        this.config = config;
        this.fighters = fighters;
    }

    void onClick(Fighter attacker, Click click) {
        // Packets come before tasks in a tick, and a click that has waited goes before a fresh one.
        release(false);
        Fighter victim = fighters.withId(click.targetId());
        Held held = heldByAttacker.get(attacker);
        if (victim == null || victim == attacker || !isBuffered(victim.player)
                || held != null && held.victim != victim) {
            deliver(attacker, click);
        } else if (held == null) {
            heldByAttacker.put(attacker, new Held(click, victim, windowRemaining(victim.player)));
        }
    }

    void onTick() {
        release(true);
    }

    /** Whether the server is handling this player's own click on this entity right now. */
    boolean isDelivering(Player attacker, Entity victim) {
        return deliveringFor != null && deliveringFor == fighters.of(attacker) && deliveringTo == victim.getEntityId();
    }

    /** A click whose victim was hit again in the meantime runs out of ticks, so it never enters the new window. */
    private void release(boolean countsTick) {
        if (heldByAttacker.isEmpty()) {
            return;
        }
        for (Fighter attacker : new ArrayList<>(heldByAttacker.keySet())) {
            Held held = heldByAttacker.get(attacker);
            boolean bothOnline = fighters.isOnline(attacker) && fighters.isOnline(held.victim);
            if (bothOnline && windowRemaining(held.victim.player) == 0) {
                heldByAttacker.remove(attacker);
                deliver(attacker, held.click);
            } else if (!bothOnline || countsTick && held.ticksLeft-- == 0) {
                heldByAttacker.remove(attacker);
            }
        }
    }

    private void deliver(Fighter attacker, Click click) {
        deliveringFor = attacker;
        deliveringTo = click.targetId();
        try {
            click.deliver();
        } finally {
            deliveringFor = null;
        }
    }

    private boolean isBuffered(Player victim) {
        Location at = victim.getLocation();
        return config.current().isBuffered(at.getWorld().getName(), at.getX(), at.getY(), at.getZ(),
                victim.getNoDamageTicks(), victim.getMaximumNoDamageTicks());
    }

    private int windowRemaining(Player victim) {
        return engine.windowRemaining(victim.getNoDamageTicks(), victim.getMaximumNoDamageTicks());
    }
}
