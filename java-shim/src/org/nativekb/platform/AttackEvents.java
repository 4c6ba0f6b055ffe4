package org.nativekb.platform;

import java.lang.reflect.Method;
import java.util.function.Function;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.plugin.Plugin;

/** Clicks through Paper's API. */
final class AttackEvents implements Clicks {
    private static final String EVENT = "io.papermc.paper.event.player.PrePlayerAttackEntityEvent";
    private static final Function<Object, Entity> ATTACKED = Accessors.getter(Reflection.method(EVENT, "getAttacked"));
    private static final Method ATTACK = Reflection.method(Player.class, "attack", Entity.class);
    private static final Method SWING = Reflection.method(Player.class, "swingMainHand");

    /** The server's own tolerance for an attack packet. The API call checks none. */
    private static final double REACH = 6;

    private final Receiver receiver;
    private final HeldSwings swings;
    private final SwitchedListener holder;
    private final ThreadLocal<Player> replaying = new ThreadLocal<>();

    AttackEvents(Plugin plugin, Receiver receiver) {
        this.receiver = receiver;
        swings = new HeldSwings(plugin);
        holder = new SwitchedListener(plugin, Reflection.handlersOf(EVENT), EventPriority.HIGHEST, this::hold);
        new SwitchedListener(plugin, Reflection.handlersOf(EVENT), EventPriority.MONITOR, this::announce).setOn(true);
    }

    static boolean exist() {
        return ATTACKED != null && ATTACK != null && SWING != null;
    }

    @Override
    public boolean announcesEveryClick() {
        return true;
    }

    @Override
    public boolean canWork() {
        return true;
    }

    @Override
    public void setHolding(boolean isNeeded) {
        holder.setOn(isNeeded);
        swings.setOn(isNeeded);
    }

    /** The event comes for every player already. */
    @Override
    public Runnable watch(Player player, Runnable onIdle) {
        return () -> swings.forget(player);
    }

    private void announce(Event event) {
        receiver.beforeAttack(((PlayerEvent) event).getPlayer(), ATTACKED.apply(event).getEntityId());
    }

    private void hold(Event event) {
        Player attacker = ((PlayerEvent) event).getPlayer();
        Entity target = ATTACKED.apply(event);
        if (!receiver.isEarly(attacker, target.getEntityId()) || replaying.get() == attacker
                || !Spears.allowHolding(attacker)) {
            swings.forget(attacker);
            return;
        }
        // A jab has no swing of its own to hold back: the server empties the charge whatever happens here.
        boolean isJab = Spears.isInHand(attacker);
        int charge = isJab ? AttackCharge.ticksOf(attacker) : 0;
        receiver.hold(attacker, target.getEntityId(), () -> replay(attacker, target, isJab, charge), () -> { });
        ((Cancellable) event).setCancelled(true);
        if (!isJab) {
            swings.holdNext(attacker);
        }
    }

    private void replay(Player attacker, Entity target, boolean isJab, int charge) {
        Location from = attacker.getLocation();
        Location to = target.getLocation();
        if (attacker.isDead() || from.getWorld() != to.getWorld() || from.distance(to) > REACH
                || isJab != Spears.isInHand(attacker)) {
            return;
        }
        replaying.set(attacker);
        try {
            if (isJab) {
                AttackCharge.setTicks(attacker, charge + AttackCharge.ticksOf(attacker));
                Spears.jab(attacker, target);
                AttackCharge.setTicks(attacker, 0);
            } else {
                attack(attacker, target);
            }
        } finally {
            replaying.remove();
        }
    }

    private static void attack(Player attacker, Entity target) {
        Reflection.call(ATTACK, attacker, target);
        Reflection.call(SWING, attacker);
    }
}
