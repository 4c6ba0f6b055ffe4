package org.nativekb.combat;

import java.util.IdentityHashMap;
import java.util.Map;
import org.bukkit.Server;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.ServerHit.Delivery;
import org.nativekb.config.LiveConfig;
import org.nativekb.platform.ListenerOrder;

/** Follows a hit from its damage event to its velocity event, and there puts the profile's velocity in. */
public final class HitListener implements Listener {
    private final Server server;
    private final Engine engine;
    private final LiveConfig config;
    private final Fighters fighters;
    private final AttackBuffer buffer;
    private final ListenerOrder damageOrder = new ListenerOrder(EntityDamageEvent.getHandlerList(), this);
    private final ListenerOrder velocityOrder = new ListenerOrder(PlayerVelocityEvent.getHandlerList(), this);

    // By event, because a plugin's listener may cause another hit inside this one.
    private final Map<Event, Attack> attacks = new IdentityHashMap<>();
    private final Map<Event, Replacement> replacements = new IdentityHashMap<>();

    HitListener(Server server, Engine engine, LiveConfig config, Fighters fighters, AttackBuffer buffer) {
        this.server = server;
        this.engine = engine;
        this.config = config;
        this.fighters = fighters;
        this.buffer = buffer;
    }

    void ensureOrder() {
        damageOrder.ensure();
        velocityOrder.ensure();
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void beforeDamage(EntityDamageEvent event) {
        Player attacker = meleeAttackerOf(event);
        Fighter victim = attacker != null && server.isPrimaryThread() ? fighters.of(event.getEntity()) : null;
        if (victim == null || isInsideWindow(victim.player)) {
            return;
        }
        Fighter known = fighters.of(attacker);
        boolean sprintFlag = known == null ? attacker.isSprinting() : known.sprintFlag;
        attacks.put(event, new Attack(attacker, sprintFlag, victim.player, damageOrder.ensure()));
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void afterDamage(EntityDamageEvent event) {
        if (!server.isPrimaryThread()) {
            return;
        }
        Attack attack = attacks.remove(event);
        if (event.isCancelled()) {
            return;
        }
        Player attacker = meleeAttackerOf(event);
        if (attacker != null && buffer.isDelivering(attacker, event.getEntity())) {
            spendSprintFlag(attacker);
        }
        if (attack != null) {
            attack.readAfterDamageEvent();
            velocityOrder.ensure();
        }
        Fighter victim = fighters.of(event.getEntity());
        if (victim != null) {
            // Any other damage makes the next velocity its own.
            victim.incoming = attack;
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onDeath(PlayerDeathEvent event) {
        Fighter victim = server.isPrimaryThread() ? fighters.of(event.getEntity()) : null;
        if (victim != null && victim.incoming != null) {
            victim.incoming.otherPluginsRan();
        }
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void beforeVelocity(PlayerVelocityEvent event) {
        Fighter victim = server.isPrimaryThread() ? fighters.of(event.getPlayer()) : null;
        Attack attack = victim == null ? null : victim.incoming;
        if (attack == null) {
            return;
        }
        victim.incoming = null;
        Vector servers = victim.player.getVelocity();
        Delivery delivery = attack.deliveryOf(event.getVelocity(), servers);
        if (delivery == null) {
            return;
        }
        if (delivery != Delivery.DEFERRED) {
            spendSprintFlag(attack.attacker);
        }
        Vector ours = event.isCancelled() ? null : attack.replace(config.current(), delivery, servers);
        if (ours != null) {
            replacements.put(event, new Replacement(event, servers, ours));
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void afterVelocity(PlayerVelocityEvent event) {
        Replacement replacement = server.isPrimaryThread() ? replacements.remove(event) : null;
        if (replacement != null) {
            replacement.giveWayToOtherPlugins();
        }
    }

    private static Player meleeAttackerOf(EntityDamageEvent event) {
        boolean isMelee = event instanceof EntityDamageByEntityEvent
                && event.getCause() == EntityDamageEvent.DamageCause.ENTITY_ATTACK;
        Entity damager = isMelee ? ((EntityDamageByEntityEvent) event).getDamager() : null;
        return damager instanceof Player ? (Player) damager : null;
    }

    private boolean isInsideWindow(Player victim) {
        return engine.windowRemaining(victim.getNoDamageTicks(), victim.getMaximumNoDamageTicks()) > 0;
    }

    /** Only for a hit known to be the player's own: a plugin's damage call looks the same in the damage event. */
    private void spendSprintFlag(Player attacker) {
        Fighter fighter = fighters.of(attacker);
        if (fighter != null) {
            fighter.sprintFlag = false;
        }
    }
}
