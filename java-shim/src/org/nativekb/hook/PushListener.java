package org.nativekb.hook;

import java.util.function.Consumer;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.PendingHit;
import org.nativekb.combat.PlayerState;
import org.nativekb.combat.Vectors;
import org.nativekb.combat.Victim;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.platform.KnockbackEvents;
import org.nativekb.platform.ListenerOrder;

/**
 * Listens to one kind of knockback event. A hit's first push becomes the profile's whole result before other plugins
 * see it, and that attacker's further pushes are cancelled.
 */
final class PushListener {
    final ListenerOrder order;

    private final CombatServices services;
    private final KnockbackApplier applier;
    private final KnockbackEvents events;
    private final boolean comesFirst;
    private final BlastEvents blasts;
    private final Consumer<PendingHit> afterPush;

    /**
     * Paper fires two events for a push. {@code afterPush} is null for the first of them. Otherwise it is called once
     * the push has passed every plugin, if the hit still has the profile's result. {@code blasts} is null for an event
     * that explosions do not have.
     */
    PushListener(CombatServices services, KnockbackApplier applier, KnockbackEvents events, boolean comesFirst,
            BlastEvents blasts, Consumer<PendingHit> afterPush) {
        this.services = services;
        this.applier = applier;
        this.events = events;
        this.comesFirst = comesFirst;
        this.blasts = blasts;
        this.afterPush = afterPush;
        order = new ListenerOrder(services.plugin, events.handlers(), this::first, this::last,
                event -> KnockbackApplier.stateOf(((Cancellable) event).isCancelled(), events.resultOf(event)));
    }

    private void first(Event event) {
        Entity entity = ((EntityEvent) event).getEntity();
        Victim victim = services.victims.find(entity);
        PendingHit hit = victim == null ? null : victim.pending;
        if (hit != null && hit.isInPush) {
            return;
        }
        Entity source = events.sourceOf(event);
        if (comesFirst && hit != null && isFirstPush(hit, event, source)) {
            replace(event, hit);
            return;
        }
        PendingHit blast = blasts == null ? null : blasts.open(events, event, source, comesFirst);
        if (blast != null) {
            replace(event, blast);
        } else if (source != null
                && (victim != null && victim.suppressesPushFrom(source) || isEarlyJab(source, entity))) {
            String cause = events.causeOf(event);
            // Under modern a hoglin keeps its throw, which is a matter of chance.
            boolean isKept = hit != null && hit.isFlaggedTwice && hit.keepsServerStep;
            if ("ENTITY_ATTACK".equals(cause) || "SWEEP_ATTACK".equals(cause) || "PUSH".equals(cause) && !isKept) {
                ((Cancellable) event).setCancelled(true);
            }
        }
    }

    private void replace(Event event, PendingHit hit) {
        hit.hasSeenPush = true;
        hit.isInPush = applier.fireApiEvent(hit);
        if (hit.isInPush) {
            events.setResult(event, hit.velocity());
        }
    }

    private boolean isFirstPush(PendingHit hit, Event event, Entity source) {
        if (hit.hasSeenPush || hit.age() != 0) {
            return false;
        }
        if (source == null) {
            return hit.isPushedByUs;
        }
        return hit.comesFrom(source) && "ENTITY_ATTACK".equals(events.causeOf(event));
    }

    /** A spear pushes inside the no-damage window too, with no damage event. */
    private boolean isEarlyJab(Entity source, Entity target) {
        PlayerState attacker = source instanceof Player ? services.victims.findPlayer((Player) source) : null;
        if (attacker == null || !attacker.sprint.isClicking(target) || !(target instanceof LivingEntity)
                || CombatServices.windowRemaining((LivingEntity) target) == 0) {
            return false;
        }
        PlayerState victim = target instanceof Player ? services.victims.findPlayer((Player) target) : null;
        return services.choiceAt(target.getLocation(), victim).profile.covers(AttackKind.PLAYER,
                !(target instanceof Player));
    }

    private void last(Event event) {
        if (afterPush == null && !order.hasOtherPlugins()) {
            return;
        }
        Victim victim = services.victims.find(((EntityEvent) event).getEntity());
        PendingHit hit = victim == null ? null : victim.pending;
        if (hit == null) {
            return;
        }
        if (hit.isInPush && hit.isOurs() && order.hasOtherPlugins()) {
            noteInterference(applier, events, order, hit, event);
        }
        if (afterPush == null) {
            return;
        }
        if (hit.isInPush && hit.event == null) {
            hit.isInPush = false;
            if (hit.isOurs() && blasts != null) {
                blasts.afterPush(events, event, hit);
            }
        } else if (hit.isInPush) {
            hit.isInPush = false;
            victim.suppressPushesFrom(hit.source);
            if (hit.isOurs()) {
                afterPush.accept(hit);
            }
        } else if (hit.report.outcome() == Outcome.NOT_COVERED && services.recorder.isRunning()
                && hit.kind.isProjectile() && hit.source.equals(events.sourceOf(event))
                && !((Cancellable) event).isCancelled()) {
            Vector servers = events.resultOf(event);
            hit.data.setServerResult(servers.getX(), servers.getY(), servers.getZ());
        }
    }

    /** From the last listener of {@code order}, once other plugins have had the hit's push in one of these events. */
    static void noteInterference(KnockbackApplier applier, KnockbackEvents events, ListenerOrder order, PendingHit hit,
            Event event) {
        if (((Cancellable) event).isCancelled()) {
            applier.leaveUnchanged(hit, Outcome.KNOCKBACK_CANCELLED, order.changedBy(event));
            return;
        }
        Vector result = events.resultOf(event);
        if (!hit.hasVelocity(result)) {
            // A plugin scales whatever its event holds: the result, or the change.
            Vector before = hit.victim.entity.getVelocity();
            boolean isScaled = Vectors.areParallel(result, hit.velocity())
                    || Vectors.areParallel(result.clone().subtract(before), hit.velocity().subtract(before));
            hit.changeVelocity(result, isScaled ? Outcome.SCALED : Outcome.KNOCKBACK_CHANGED, order.changedBy(event));
        }
    }
}
