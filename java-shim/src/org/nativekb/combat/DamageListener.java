package org.nativekb.combat;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Profile;
import org.nativekb.platform.ListenerOrder;

/** Opens an attack in each damage event that a profile could cover. */
final class DamageListener {
    /** A modern server pushes a player only if the hit does some damage. */
    static final double TOKEN_DAMAGE = 1e-4;

    final ListenerOrder order;

    private final Context context;
    private final Takeover takeover;
    private final VelocityListener velocities;
    private final ThreadLocal<Entity> hook = new ThreadLocal<>();

    // By event, because a plugin's listener may cause another hit inside this one.
    private final Map<Event, Attack> attacks = new ConcurrentHashMap<>();

    DamageListener(Context context, Takeover takeover, VelocityListener velocities) {
        this.context = context;
        this.takeover = takeover;
        this.velocities = velocities;
        order = new ListenerOrder(context.plugin, EntityDamageEvent.getHandlerList(),
                event -> before((EntityDamageEvent) event), this::afterPlugin,
                event -> after((EntityDamageEvent) event));
    }

    /** A modern hook does no damage. This does a token's worth, so that protection plugins and the window apply. */
    void strikeWithHook(Entity fishingHook, Entity angler, LivingEntity victim) {
        hook.set(fishingHook);
        try {
            victim.damage(TOKEN_DAMAGE, angler);
        } finally {
            hook.remove();
        }
    }

    private void before(EntityDamageEvent event) {
        if (!(event instanceof EntityDamageByEntityEvent && event.getEntity() instanceof LivingEntity)
                || !context.isOnServerThread()) {
            return;
        }
        Entity standIn = hook.get();
        hook.remove();
        Entity damager = standIn == null ? ((EntityDamageByEntityEvent) event).getDamager() : standIn;
        AttackKind kind = standIn == null ? Source.kindOf(damager, event.getCause()) : AttackKind.ROD;
        LivingEntity victim = (LivingEntity) event.getEntity();
        if (kind == null || !context.scheduler.owns(victim) || !context.scheduler.owns(damager)) {
            return;
        }
        Fighter fighter = context.fighters.of(victim);
        Source source = new Source(context, damager, kind, victim);
        attacks.put(event, new Attack(context, source, victim, fighter, order.ensure()));
        if (fighter != null && context.game.isModern() && kind.isProjectile() && event.getDamage() == 0
                && context.profileOf(victim).covers(kind, false)) {
            giveTokenDamage(event);
        }
    }

    /** The server has settled by now that a harmless hit is not blocked, so a token would push through a shield. */
    private void giveTokenDamage(EntityDamageEvent event) {
        event.setDamage(TOKEN_DAMAGE);
        if (context.game.isBlocked(event)) {
            event.setDamage(0);
        }
    }

    private void afterPlugin(Event event, String plugin) {
        Attack attack = attacks.isEmpty() ? null : attacks.get(event);
        if (attack != null && (attack.canceller == null || !((EntityDamageEvent) event).isCancelled())) {
            attack.canceller = ((EntityDamageEvent) event).isCancelled() ? plugin : null;
        }
    }

    private void after(EntityDamageEvent event) {
        Attack attack = attacks.isEmpty() ? null : attacks.remove(event);
        Fighter victim = event.getEntity() instanceof Player && context.isOnServerThread()
                ? context.fighters.of(event.getEntity()) : null;
        if (victim != null && !event.isCancelled()) {
            // Any other damage makes the next velocity its own.
            victim.incoming = null;
        }
        if (attack == null) {
            return;
        }
        if (event.isCancelled()) {
            end(attack, (attack.canceller == null ? "The server" : attack.canceller) + " cancelled the damage.");
            return;
        }
        if (attack.source.isOwnClick) {
            attack.source.spendSprintFlag();
        }
        if (attack.isInsideWindow) {
            end(attack, "It came inside the no-damage window, so the server sent no knockback.");
        } else if (victim != null) {
            attack.readAfterDamageEvent();
            Profile profile = context.profileOf(victim.player);
            attack.lookAhead(profile);
            // The server starts this hit's window next, and the profile may be newer than the last tick.
            victim.hitDelay.apply(victim.player, profile.hitDelay);
            velocities.order.ensure();
            victim.incoming = attack;
        } else if (!(attack.victim instanceof Player)
                && context.profileOf(attack.victim).covers(attack.source.kind, true)) {
            attack.readAfterDamageEvent();
            context.scheduler.soon(attack.victim, () -> takeover.settleOnMob(attack));
        }
    }

    private static void end(Attack attack, String reason) {
        if (attack.fighter != null) {
            attack.report.note(reason);
            attack.fighter.lastHit = attack.report;
        }
    }
}
