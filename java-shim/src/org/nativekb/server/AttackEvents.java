package org.nativekb.server;

import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.nativekb.server.internals.EntityInternals;
import org.nativekb.server.network.Connection;

/** Clicks through Paper's API, which announces every attack. */
public final class AttackEvents extends Clicks {
    /** The server's own tolerance for an attack packet. The API call checks none. */
    private static final double REACH = 6;

    private final Listeners.Switch holder;
    private final Set<Player> replaying = ConcurrentHashMap.newKeySet();

    public AttackEvents(Server server, Receiver receiver) {
        super(server, receiver);
        HandlerList attacks = PrePlayerAttackEntityEvent.getHandlerList();
        holder = server.listeners.prepare(PrePlayerAttackEntityEvent.class, attacks, EventPriority.HIGHEST, false,
                this::hold);
        server.listeners.monitor(PrePlayerAttackEntityEvent.class, attacks,
                event -> receiver.beforeAttack(event.getPlayer(), event.getAttacked().getEntityId()));
    }

    @Override
    public void setHolding(boolean isNeeded) {
        super.setHolding(isNeeded);
        holder.setOn(isNeeded);
    }

    @Override
    public void watch(Player player, Connection connection) {
        // The event comes for every player already.
    }

    private void hold(PrePlayerAttackEntityEvent event) {
        Player attacker = event.getPlayer();
        Entity target = event.getAttacked();
        if (replaying.remove(attacker) || event.isCancelled() || !receiver.isEarly(attacker, target.getEntityId())
                || !canRepeat(attacker)) {
            forget(attacker);
            return;
        }
        // A jab has no swing of its own to hold back: the server empties the charge whatever happens here.
        boolean isJab = holdsSpear(attacker);
        int charge = isJab ? server.internals.entities.chargeTicksOf(attacker) : 0;
        receiver.hold(attacker, target.getEntityId(), () -> replay(attacker, target, isJab, charge), () -> { });
        event.setCancelled(true);
        if (!isJab) {
            holdNextSwing(attacker);
        }
    }

    /** False for a spear's running charge, which has no click, and for a jab that cannot be made again. */
    private boolean canRepeat(Player attacker) {
        return !holdsSpear(attacker) || !attacker.isHandRaised() && server.internals.spears.areKnown(attacker)
                && server.internals.entities.chargeTicksOf(attacker) >= 0;
    }

    private boolean holdsSpear(Player attacker) {
        return server.version.hasSpears
                && server.internals.spears.isInHand(attacker, server.entities.heldItemOf(attacker).endsWith("_SPEAR"));
    }

    private void replay(Player attacker, Entity target, boolean isJab, int charge) {
        Location from = attacker.getLocation();
        Location to = target.getLocation();
        if (attacker.isDead() || from.getWorld() != to.getWorld() || from.distance(to) > REACH
                || isJab != holdsSpear(attacker)) {
            return;
        }
        replaying.add(attacker);
        try {
            if (isJab) {
                EntityInternals game = server.internals.entities;
                game.setChargeTicks(attacker, charge + game.chargeTicksOf(attacker));
                server.internals.spears.jab(attacker, target, () -> !replaying.contains(attacker));
                game.setChargeTicks(attacker, 0);
            } else {
                attacker.attack(target);
                attacker.swingMainHand();
            }
        } finally {
            replaying.remove(attacker);
        }
    }
}
