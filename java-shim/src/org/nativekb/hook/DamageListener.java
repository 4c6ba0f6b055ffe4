package org.nativekb.hook;

import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.nativekb.bridge.AttackKind;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.HitKinds;
import org.nativekb.combat.HitReader;
import org.nativekb.combat.PendingHit;
import org.nativekb.combat.PlayerState;
import org.nativekb.combat.Victim;
import org.nativekb.diagnosis.HitReport;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.platform.HarmlessHits;
import org.nativekb.platform.ListenerOrder;
import org.nativekb.platform.ServerFeatures;
import org.nativekb.platform.Weapons;

/** Opens a hit before other plugins see its damage event, and computes it once they all have. */
final class DamageListener {
    /** An older hit's window is long over, whatever its delay. */
    private static final int RECENT_SECONDS = 6;
    private static final ClassLoader SERVER_LOADER = EntityDamageEvent.class.getClassLoader();

    final ListenerOrder order;

    private final CombatServices services;
    private final HitReader reader;
    private final KnockbackApplier applier;
    private final AreaPushes areaPushes;
    private final Hook hook;
    private final Consumer<PendingHit> resolve;
    private final Runnable ensureOrder;
    private boolean hasSeenCancel;

    DamageListener(CombatServices services, HitReader reader, KnockbackApplier applier, AreaPushes areaPushes,
            Hook hook, Runnable ensureOrder) {
        this.services = services;
        this.reader = reader;
        this.applier = applier;
        this.areaPushes = areaPushes;
        this.hook = hook;
        this.ensureOrder = ensureOrder;
        resolve = hook::resolve;
        order = new ListenerOrder(services.plugin, EntityDamageEvent.getHandlerList(),
                event -> first((EntityDamageEvent) event), event -> last((EntityDamageEvent) event),
                event -> ((EntityDamageEvent) event).isCancelled());
    }

    private void first(EntityDamageEvent event) {
        Entity entity = event.getEntity();
        // Plugins fire their own kinds of this event to ask whether they may hurt somebody.
        if (!(entity instanceof LivingEntity) || event.getClass().getClassLoader() != SERVER_LOADER
                || !services.isThreadOf(entity)) {
            return;
        }
        Victim victim = services.victims.find(entity);
        boolean isOurRod = victim != null && victim.fishingHook != null;
        Entity damager = isOurRod ? victim.fishingHook : damagerOf(event);
        AttackKind kind = damager == null || !services.scheduler.isNear(damager) ? null
                : isOurRod ? AttackKind.ROD : HitKinds.of(event, damager);
        if (kind != null && DamageSwitches.forbid(services, kind, entity, damager)) {
            event.setCancelled(true);
            return;
        }
        AttackKind blast = kind == null ? HitKinds.ofBlast(event, damager) : null;
        boolean mayBeCovered = kind != null || blast != null && areaPushes.areInUse();
        if (victim == null && (entity instanceof Player || mayBeCovered && !HitKinds.isArmourStand(entity))) {
            victim = services.victims.add((LivingEntity) entity);
        }
        if (victim == null) {
            return;
        }
        ensureOrder.run();
        victim.fishingHook = null;
        if (victim.pending != null) {
            beforeMoreDamage(victim.pending, event);
        }
        PendingHit hit = victim.open(event);
        hit.source = damager;
        hit.report.start(services.choiceFor(victim, damager));
        if (kind != null) {
            reader.readAttack(hit, kind);
            if (hit.isCovered() && !hit.isInsideWindow && !hit.isFakeEvent && hook.needsTask(hit)) {
                applier.scheduleTask(hit, resolve);
                TokenDamage.addIfWanted(hit);
            }
        } else if (blast != null && (damager == null || services.scheduler.isNear(damager))) {
            AreaPushes.classify(hit, blast);
            if (hit.isCovered()) {
                areaPushes.beforeDamage(hit);
                applier.scheduleTask(hit, resolve);
            }
        }
    }

    /** A new push starts from the profile's result of the earlier one, and other damage leaves that alone. */
    private void beforeMoreDamage(PendingHit earlier, EntityDamageEvent event) {
        earlier.checkLanded();
        if (earlier.isStale()) {
            applier.finishUnsent(earlier);
            return;
        }
        if (earlier.isOurs() && CombatServices.windowRemaining(earlier.victim.entity) == 0) {
            hook.resolve(earlier);
        }
        hook.enter(earlier, event);
    }

    private void last(EntityDamageEvent event) {
        Victim victim = services.victims.find(event.getEntity());
        PendingHit hit = victim == null ? null : victim.close(event);
        if (hit == null) {
            return;
        }
        if (victim.pending != null) {
            hook.leave(victim.pending, event);
        }
        if (hit.isFakeEvent) {
            victim.recycle(hit);
        } else if (hit.kind != null && hit.kind.isExplosion()) {
            endBlastDamage(hit);
        } else if (event.isCancelled()) {
            skip(hit, Outcome.DAMAGE_CANCELLED);
        } else if (hit.isInsideWindow) {
            if (!ServerFeatures.isStoppedByWindow(event, victim.entity)) {
                hit.spendSprint();
                suppressIfCovered(hit);
            }
            skip(hit, Outcome.INSIDE_WINDOW);
        } else {
            hit.spendSprint();
            land(hit);
        }
        services.victims.removeIfIdle(victim);
    }

    /** An explosion's push is a hit of its own, which the hook opens. */
    private void endBlastDamage(PendingHit damage) {
        Victim victim = damage.victim;
        boolean isCancelled = damage.event.isCancelled();
        if (!isCancelled && !damage.isInsideWindow && victim instanceof PlayerState) {
            ((PlayerState) victim).hitDelay.apply(((PlayerState) victim).player, damage.profile().hitDelay);
        }
        if (damage.blast == null) {
            leaveBlast(damage);
            return;
        }
        areaPushes.afterDamage(damage);
        if (!isCancelled) {
            hook.afterBlastDamage(damage);
            victim.recycle(damage);
            return;
        }
        PendingHit pending = victim.pending;
        if (damage.blast.isDone && pending != null && pending.event == null && pending.isOurs()) {
            applier.end(pending, Outcome.DAMAGE_CANCELLED, nameCanceller(damage.event));
            applier.velocityFlag.set(victim.entity, damage.blast.isPushedByPlugin);
            victim.recycle(damage);
        } else {
            skip(damage, Outcome.DAMAGE_CANCELLED);
        }
    }

    private void leaveBlast(PendingHit damage) {
        Victim victim = damage.victim;
        if (damage.event.isCancelled()) {
            victim.recycle(damage);
            return;
        }
        if (!damage.isInsideWindow && victim.pending != null) {
            applier.finishUnsent(victim.pending);
        }
        skip(damage, Outcome.EXPLOSION_NOT_COVERED);
    }

    private void land(PendingHit hit) {
        Victim victim = hit.victim;
        victim.stopSuppressing();
        if (victim.pending != null) {
            applier.finishUnsent(victim.pending);
        }
        if (!(victim instanceof PlayerState)) {
            if (hit.isCovered()) {
                makePending(hit);
            }
            return;
        }
        PlayerState state = (PlayerState) victim;
        // The server starts this damage's window next.
        state.hitDelay.apply(state.player, hit.profile().hitDelay);
        if (hit.kind == null) {
            skip(hit, Outcome.OTHER_KIND);
        } else if (!Weapons.isShielded(hit.event, state.player)) {
            makePending(hit);
        } else if (Weapons.passesShield(hit.event) && hit.isCovered()) {
            applyThroughShield(hit, state.player);
        } else {
            skip(hit, Outcome.BLOCKED);
        }
    }

    /** The server may send nothing for a hit that a shield only weakens, so a task sends the push. */
    private void applyThroughShield(PendingHit hit, Player victim) {
        hit.isClick = false;
        applier.scheduleTask(hit, resolve);
        Location from = hit.source.getLocation();
        Location at = victim.getLocation();
        HarmlessHits.flinch(victim, from.getX() - at.getX(), from.getZ() - at.getZ());
        makePending(hit);
    }

    private void makePending(PendingHit hit) {
        Victim victim = hit.victim;
        reader.readPlaces(hit);
        hit.report.noteData();
        if (!hit.isCovered()) {
            applier.leaveUnchanged(hit, Outcome.NOT_COVERED, null);
        } else if (hit.data.compute(hit.profile())) {
            hit.useResult(hit.data.isSentAfterStep());
            applier.velocityFlag.findOn(victim.entity);
        } else {
            applier.leaveUnchanged(hit, Outcome.NOT_FINITE, null);
        }
        victim.setLastHit(hit);
        if (hit.isOurs() || victim.hasClient()) {
            victim.pending = hit;
            hook.onPending(hit);
        } else {
            hit.forgetEntities();
        }
    }

    /** A stronger hit inside the window has a second stage, which the server never sends but builds on. */
    private void suppressIfCovered(PendingHit hit) {
        if (hit.isCovered()) {
            hit.victim.suppressPushesFrom(hit.source);
            if (!(hit.victim instanceof PlayerState)) {
                applier.scheduleTask(hit, resolve);
            }
        }
    }

    /** Ends a hit that gets no push from us. Only those on players are counted and explained. */
    private void skip(PendingHit hit, Outcome outcome) {
        Victim victim = hit.victim;
        String other = hit.kind == null ? HitKinds.nameOfOther(hit.event, hit.source) : null;
        if (!(victim instanceof PlayerState) || hit.kind == null && (other == null || hit.event.isCancelled())) {
            victim.recycle(hit);
            return;
        }
        if (other != null) {
            applier.leaveUnchanged(hit, Outcome.OTHER_KIND, other);
        } else if (outcome == Outcome.DAMAGE_CANCELLED) {
            applier.leaveUnchanged(hit, outcome, hit.wasCancelledByServer ? "The server" : nameCanceller(hit.event));
        } else {
            applier.leaveUnchanged(hit, outcome, null);
        }
        // Some servers fire an event for every click inside the window, and those must not hide the hit that landed.
        HitReport earlier = victim.lastReport();
        if (other == null && outcome == Outcome.INSIDE_WINDOW && earlier != null
                && earlier.secondsAgo() < RECENT_SECONDS) {
            earlier.noteHitInsideWindow();
            victim.recycle(hit);
        } else {
            victim.setLastHit(hit);
            hit.forgetEntities();
        }
    }

    /** Safe zones cancel hits all day. So only the first such hit switches the probes on, and after that /kb why. */
    private String nameCanceller(EntityDamageEvent event) {
        boolean isFirst = !hasSeenCancel;
        hasSeenCancel = true;
        return isFirst ? order.changedBy(event) : order.changedByIfKnown(event);
    }

    private static Entity damagerOf(EntityDamageEvent event) {
        return event instanceof EntityDamageByEntityEvent ? ((EntityDamageByEntityEvent) event).getDamager() : null;
    }
}
