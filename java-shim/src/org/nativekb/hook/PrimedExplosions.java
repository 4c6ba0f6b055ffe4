package org.nativekb.hook;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.Feature;
import org.nativekb.combat.Blast;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.HitKinds;
import org.nativekb.combat.PendingHit;
import org.nativekb.combat.PlayerState;
import org.nativekb.combat.Vectors;
import org.nativekb.combat.Victim;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.platform.Explosives;
import org.nativekb.platform.ListenerOrder;
import org.nativekb.platform.SwitchedListener;

/**
 * Explosions on servers with no knockback event for them. The event that primes one gives its place and power. A
 * victim's push is computed at their damage event, or at once inside the no-damage window, where there may be none.
 */
final class PrimedExplosions {
    /** A cannon primes hundreds in one tick, and a fork applies them later. */
    private static final int MAX_CACHED = 4096;

    /** A player whom the latest explosion reaches. */
    private static final class Target {
        final PlayerState state;
        final Blast blast;
        Vector velocityBeforeEvent;

        Target(PlayerState state, Blast blast) {
            this.state = state;
            this.blast = blast;
        }
    }

    private final CombatServices services;
    private final KnockbackApplier applier;
    private final AreaPushes pushes;
    private final Hook hook;
    private final ListenerOrder[] pushDetectors = new ListenerOrder[2];
    private final List<Target> targets = new ArrayList<>();
    private int latestId;
    private Explosives explosives;
    private boolean hasSearched;

    /** By the explosive's id. */
    private final Map<Integer, Float> powers = new LinkedHashMap<>();

    PrimedExplosions(CombatServices services, KnockbackApplier applier, AreaPushes pushes, Hook hook) {
        this.services = services;
        this.applier = applier;
        this.pushes = pushes;
        this.hook = hook;
        addPushDetector(0, ProjectileHitEvent.getHandlerList());
        addPushDetector(1, EntityExplodeEvent.getHandlerList());
        services.features.follow(Feature.COVERS_BLASTS, new SwitchedListener(services.plugin,
                ExplosionPrimeEvent.getHandlerList(), EventPriority.MONITOR,
                event -> onPrime((ExplosionPrimeEvent) event))::setOn);
    }

    /** At the end of a covered explosion's damage event, unless it was cancelled. */
    void afterDamage(PendingHit damage) {
        Victim victim = damage.victim;
        Blast blast = damage.blast;
        if (damage.event.getCause() == EntityDamageEvent.DamageCause.PROJECTILE) {
            return;
        }
        if (blast.isDone) {
            dropLatePush(damage);
            return;
        }
        PendingHit hit = pushes.open(victim, damage.kind, damage.source);
        Float power = damage.source == null ? null : powers.get(damage.source.getEntityId());
        if (hit != null && power == null) {
            blast.isDone = true;
            pushes.leave(hit, Outcome.UNSEEN_EXPLOSION, null);
            services.doctor.warn("unseen explosion", "An explosion used the server's own knockback. This server does "
                    + "not tell plugins about explosions from beds, minecarts or plugins. "
                    + "To change those too, use Paper 1.20.6 or later.");
        } else if (hit != null) {
            if (blast.place == null) {
                readExposure(victim, blast, Explosives.centreOf(damage.source));
            } else if (victim instanceof PlayerState) {
                blast.isPushedByPlugin |= ((PlayerState) victim).foreignPushes != blast.foreignPushes;
            }
            makePending(hit, blast, power, damage.isInsideWindow);
        }
    }

    private void onPrime(ExplosionPrimeEvent event) {
        Entity explosive = event.getEntity();
        if (!services.scheduler.owns(explosive) || !(event.getRadius() > 0) || !canReadExposure(explosive)) {
            return;
        }
        latestId = explosive.getEntityId();
        powers.put(latestId, event.getRadius());
        if (powers.size() > MAX_CACHED) {
            powers.remove(powers.keySet().iterator().next());
        }
        targets.clear();
        Location centre = Explosives.centreOf(explosive);
        for (PlayerState state : services.victims.players()) {
            if (isInReach(state, centre, event.getRadius())) {
                target(state, explosive, centre, event.getRadius());
            }
        }
        if (!targets.isEmpty()) {
            services.scheduler.globally(targets::clear);
            for (ListenerOrder detector : pushDetectors) {
                detector.ensure();
            }
        }
    }

    private static boolean isInReach(PlayerState state, Location centre, float power) {
        if (state.player.getWorld() != centre.getWorld() || state.player.getLocation().distance(centre) >= 2 * power) {
            return false;
        }
        GameMode mode = state.player.getGameMode();
        return mode != GameMode.CREATIVE && mode != GameMode.SPECTATOR && !state.player.isDead();
    }

    private void target(PlayerState state, Entity explosive, Location centre, float power) {
        PendingHit hit = pushes.open(state, HitKinds.ofExplosive(explosive), explosive);
        if (hit == null) {
            return;
        }
        Blast blast = pushes.blastOn(state, explosive);
        blast.foreignPushes = state.foreignPushes;
        readExposure(state, blast, centre);
        targets.add(new Target(state, blast));
        // Before other plugins can schedule a push of their own.
        applier.scheduleTask(hit, hook::resolve);
        boolean isInWindow = CombatServices.windowRemaining(state.player) > 0;
        if (isInWindow && !blast.isDamageCancelled && blast.exposure > 0) {
            makePending(hit, blast, power, true);
        } else {
            state.recycle(hit);
        }
    }

    /** Call it before the blast has broken any blocks. */
    private void readExposure(Victim victim, Blast blast, Location centre) {
        Location at = victim.entity.getLocation();
        blast.place = new Location(null, at.getX(), at.getY(), at.getZ(), 0, 0);
        blast.exposure = explosives.exposureOf(victim.entity, centre);
    }

    private void makePending(PendingHit hit, Blast blast, float power, boolean isInWindow) {
        Victim victim = hit.victim;
        AreaPushes.setCentre(hit, Explosives.centreOf(hit.source));
        hit.data.setExplosion(power, blast.exposure, victim.entity.getEyeHeight());
        if (!pushes.makePending(hit, blast)) {
            return;
        }
        applier.scheduleTask(hit, hook::resolve);
        hook.onPending(hit);
        if (isInWindow && hit.isOurs()) {
            // Without damage the server sends no velocity, and this tick's must replace the explosion's own push.
            applier.velocityFlag.findOn(victim.entity);
            applier.velocityFlag.set(victim.entity, true);
        }
    }

    /** The victim has had this blast's push, and the window ended before the fork got to the damage. */
    private void dropLatePush(PendingHit damage) {
        Victim victim = damage.victim;
        if (!damage.isInsideWindow && !damage.blast.isPushedByPlugin && victim.pending == null && victim.hasClient()) {
            services.scheduler.soon(victim.entity, () -> {
                if (victim.pending == null) {
                    applier.velocityFlag.set(victim.entity, false);
                }
            }, () -> { });
        }
    }

    /** Notices the pushes that bedwars plugins give to nearby players inside these events. */
    private void addPushDetector(int index, HandlerList handlers) {
        pushDetectors[index] = new ListenerOrder(services.plugin, handlers, this::enter,
                event -> leave(event, pushDetectors[index]),
                event -> KnockbackApplier.stateOf(false, targetsOf(event).stream()
                        .map(target -> target.state.player.getVelocity()).toArray(Vector[]::new)));
    }

    private List<Target> targetsOf(Event event) {
        Entity entity = ((EntityEvent) event).getEntity();
        boolean isLatest = entity != null && entity.getEntityId() == latestId && services.scheduler.owns(entity);
        return isLatest ? targets : Collections.emptyList();
    }

    private void enter(Event event) {
        targetsOf(event).forEach(target -> target.velocityBeforeEvent = target.state.player.getVelocity());
    }

    private void leave(Event event, ListenerOrder detector) {
        for (Target target : targetsOf(event)) {
            if (Vectors.areSame(target.state.player.getVelocity(), target.velocityBeforeEvent)) {
                continue;
            }
            target.blast.isPushedByPlugin = true;
            target.blast.pushingPlugin = detector.changedBy(event);
            PendingHit hit = target.state.pending;
            if (hit != null && hit.isOurs()) {
                applier.leaveUnchanged(hit, Outcome.PUSHED_AFTER, target.blast.pushingPlugin);
            }
        }
    }

    private boolean canReadExposure(Entity explosive) {
        if (!hasSearched) {
            hasSearched = true;
            explosives = Explosives.of(explosive.getWorld());
        }
        if (explosives == null) {
            services.doctor.warn("walls", "The explosion keys cannot work on this server, because it does not tell "
                    + "plugins who is behind a wall. Explosions use the server's own knockback. All other keys work.");
        }
        return explosives != null;
    }
}
