package org.nativekb.hook;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.Consumer;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.PendingHit;
import org.nativekb.combat.PendingHit.Stage;
import org.nativekb.combat.Vectors;
import org.nativekb.combat.Victim;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.platform.ForkSettings;
import org.nativekb.platform.KnockbackEvents;
import org.nativekb.platform.ListenerOrder;
import org.nativekb.platform.ServerFeatures;

/**
 * For servers with no knockback event that comes for every push. The server pushes by whatever formula it has, and
 * that is overwritten once: in the victim's velocity event or in the hit's task, whichever comes first. A push by
 * another plugin in between, inside an event about the same hit, is noticed and stays.
 */
final class VelocityEventHook implements Hook {
    private final CombatServices services;
    private final KnockbackApplier applier;
    private final DamageCalls damageCalls;
    private final PrimedExplosions explosions;
    private final ListenerOrder deaths;
    private final ListenerOrder impacts;

    /** Null unless the server has Paper's old event, whose listeners may change or cancel a push. */
    private final PushListener pushes;

    /** These servers hit one victim at a time, and a projectile's own event may come just after its hit. */
    private WeakReference<Victim> lastVictim = new WeakReference<>(null);
    private final boolean sendsClicksAtOnce;
    private volatile boolean hasSeenClickSent;

    VelocityEventHook(CombatServices services, KnockbackApplier applier, AreaPushes areaPushes) {
        this.services = services;
        this.applier = applier;
        sendsClicksAtOnce = ServerFeatures.sendsClicksAtOnce(services.plugin.getServer());
        KnockbackEvents old = KnockbackEvents.oldPaper();
        pushes = old == null ? null : new PushListener(services, applier, old, true, null, this::afterPush);
        damageCalls = new DamageCalls(services, this::afterDamageCall);
        explosions = new PrimedExplosions(services, applier, areaPushes, this);
        deaths = pushDetector(PlayerDeathEvent.getHandlerList(), this::afterDeath);
        impacts = pushDetector(ProjectileHitEvent.getHandlerList(), this::afterImpact);
    }

    @Override
    public void describe() {
        services.doctor.inform("Hook: the velocity event.");
        List<World> worlds = services.plugin.getServer().getWorlds();
        if (pushes == null && !worlds.isEmpty() && !damageCalls.canFollow(worlds.get(0))) {
            services.doctor.inform("On this server, damage from plugins uses the server's own knockback.");
        }
        if (ForkSettings.handlesClicksOnNetworkThread()) {
            services.doctor.warn("instant", "Some hits get the wrong knockback, because the server setting "
                    + "instant-interaction is on. Turn it off in " + ForkSettings.fileName() + ".");
        }
        if (ForkSettings.tracksDuringTick()) {
            services.doctor.warn("full-async", "Some hits get the wrong knockback, because the server setting "
                    + "full-async is on. Turn it off in " + ForkSettings.fileName() + ".");
        }
    }

    @Override
    public void ensureOrder() {
        deaths.ensure();
        impacts.ensure();
        if (pushes != null) {
            pushes.order.ensure();
        }
    }

    /** A click's velocity event comes inside the attack, once this server has shown that it has one. */
    @Override
    public boolean needsTask(PendingHit hit) {
        return !hit.isClick || !hit.victim.hasClient() || !hasSeenClickSent;
    }

    @Override
    public void onPending(PendingHit hit) {
        if (hit.isClick) {
            // The server may send nothing for it.
            if (hit.isOurs() && hit.data.hasResistance()) {
                applier.scheduleTask(hit, this::resolve);
            }
            return;
        }
        lastVictim = new WeakReference<>(hit.victim);
        // The API's event belongs on this thread, and a fork's tracker has others.
        if (applier.fireApiEvent(hit) && hit.isPluginDamage) {
            damageCalls.follow(hit);
        }
    }

    @Override
    public void resolve(PendingHit hit) {
        if (hit.stage == Stage.DEFERRED) {
            applier.sendDeferred(hit);
        } else if (hit.stage == Stage.WAITING && !hit.checkLanded()) {
            applier.end(hit, Outcome.NO_PUSH, null);
        } else if (hit.stage == Stage.WAITING) {
            writeUnlessResisted(hit);
        }
    }

    @Override
    public void onVelocityEvent(PendingHit hit, PlayerVelocityEvent event) {
        boolean isInsideClick = hit.isClick && hit.age() == 0;
        if (hit.isPluginDamage || hit.isClick && !isInsideClick) {
            applier.leaveUnchanged(hit, Outcome.PLUGIN_DAMAGE, null);
            return;
        }
        if (TokenDamage.wasIgnored(hit, applier.velocityFlag)) {
            applier.leaveUnchanged(hit, Outcome.NO_DAMAGE, null);
            return;
        }
        if (isInsideClick) {
            hasSeenClickSent = true;
        }
        if (applier.fireApiEvent(hit)) {
            // Both setters: the server ignores an event that keeps its value, and listeners see only the event.
            Vector velocity = hit.velocity();
            event.getPlayer().setVelocity(velocity);
            event.setVelocity(velocity);
            hit.stage = Stage.WRITTEN;
            hit.isWrittenInEvent = true;
        }
    }

    @Override
    public void afterBlastDamage(PendingHit damage) {
        explosions.afterDamage(damage);
    }

    @Override
    public void stop() {
        damageCalls.stop();
    }

    @Override
    public void enter(PendingHit hit, Event event) {
        if (hit != null && hit.runningEvent == null && hit.stage == Stage.WAITING) {
            hit.runningEvent = event;
            hit.velocityBeforeEvent = hit.victim.entity.getVelocity();
        }
    }

    @Override
    public void leave(PendingHit hit, Event event) {
        leave(hit, event, null);
    }

    private void leave(PendingHit hit, Event event, ListenerOrder order) {
        if (hit == null || hit.runningEvent != event) {
            return;
        }
        hit.runningEvent = null;
        if (hit.stage != Stage.WAITING || Vectors.areSame(hit.victim.entity.getVelocity(), hit.velocityBeforeEvent)) {
            return;
        }
        if (hit.isOurs()) {
            Outcome outcome = order == deaths ? Outcome.PUSHED_AT_DEATH : Outcome.PUSHED_AFTER;
            applier.leaveUnchanged(hit, outcome, order == null ? null : order.changedBy(event));
        } else {
            // What goes out is not the server's own, and so is not for a recording.
            applier.finish(hit, null);
        }
    }

    private void writeUnlessResisted(PendingHit hit) {
        boolean isFlagged = applier.velocityFlag.isSet(hit.victim.entity);
        // Had the hit set the velocity flag, the server would have sent it and cleared it.
        boolean isUnsentClick = hit.isClick && sendsClicksAtOnce;
        if (TokenDamage.wasIgnored(hit, applier.velocityFlag)) {
            applier.end(hit, Outcome.NO_DAMAGE, null);
        } else if (!hit.victim.hasClient() && !hit.isPluginDamage) {
            applier.write(hit);
        } else if (hit.data.mayBeResisted() && (!isFlagged || isUnsentClick)) {
            applier.end(hit, Outcome.RESISTED, null);
        } else if (hit.isPluginDamage && (isFlagged || !hit.data.hasResistance())) {
            applier.leaveUnchanged(hit, Outcome.PLUGIN_DAMAGE, null);
        } else if (isUnsentClick && isFlagged) {
            applier.leaveUnchanged(hit, Outcome.PUSHED_AFTER, null);
        } else {
            if (isUnsentClick) {
                warnIfSentWithoutEvent(hit);
            }
            applier.write(hit);
        }
    }

    private void warnIfSentWithoutEvent(PendingHit hit) {
        if (!hit.data.hasResistance() && !hasSeenClickSent) {
            services.doctor.warn("no velocity event", "This server sends knockback without asking plugins. NativeKB "
                    + "sends the profile's knockback right after it, so each hit sends two packets. "
                    + "An anticheat may flag that. Look for a server setting that turns PlayerVelocityEvent on.");
        }
    }

    /** From 1.14 the players' next packets come before the hit's task, and a launch pad may push in one of them. */
    private void afterPush(PendingHit hit) {
        if (hit.isPluginDamage) {
            holdUntilTask(hit);
        } else if (ServerFeatures.SENDS_NEXT_TICK && !hit.isClick && hit.victim.hasClient()
                && applier.velocityFlag.isKnown()) {
            applier.defer(hit);
        }
    }

    /** The server has pushed, and the plugin that called for the damage has not had its turn yet. */
    private void afterDamageCall(PendingHit hit) {
        if (hit.victim.hasClient() && hit.data.mayBeResisted() && !applier.velocityFlag.isSet(hit.victim.entity)) {
            applier.end(hit, Outcome.RESISTED, null);
        } else {
            applier.write(hit);
            holdUntilTask(hit);
        }
    }

    private void holdUntilTask(PendingHit hit) {
        if (hit.victim.hasClient() && applier.velocityFlag.isKnown()) {
            applier.defer(hit);
        } else {
            hit.stage = Stage.WRITTEN;
        }
    }

    private ListenerOrder pushDetector(HandlerList handlers, Consumer<Event> last) {
        return new ListenerOrder(services.plugin, handlers, event -> enter(hitIn(event), event), last, event -> {
            PendingHit hit = hitIn(event);
            return hit == null ? null : KnockbackApplier.stateOf(false, hit.victim.entity.getVelocity());
        });
    }

    private void afterDeath(Event event) {
        leave(hitIn(event), event, deaths);
    }

    /** A gun plugin deals its damage in this event, after the tick's tasks and just before its tracker. */
    private void afterImpact(Event event) {
        leave(hitIn(event), event, impacts);
        Victim victim = lastVictim.get();
        PendingHit hit = victim == null ? null : victim.pending;
        if (hit != null && hit.stage == Stage.DEFERRED && hit.isOurs() && !ServerFeatures.SENDS_NEXT_TICK
                && services.isThreadOf(hit.victim.entity)) {
            applier.sendDeferred(hit);
        }
    }

    /** The pending hit on whoever died, or by the projectile. */
    private PendingHit hitIn(Event event) {
        Entity entity = ((EntityEvent) event).getEntity();
        Victim victim = event instanceof ProjectileHitEvent ? lastVictim.get() : services.victims.find(entity);
        PendingHit hit = victim == null || !services.isThreadOf(entity) ? null : victim.pending;
        return hit != null && (victim.entity.equals(entity) || entity.equals(hit.source)) ? hit : null;
    }
}
