package org.nativekb.hook;

import java.util.Arrays;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.bukkit.event.Event;
import org.bukkit.util.Vector;
import org.nativekb.api.AppliedProfile;
import org.nativekb.api.KnockbackEvent;
import org.nativekb.bridge.Choice;
import org.nativekb.bridge.Feature;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.EarlierPush;
import org.nativekb.combat.PendingHit;
import org.nativekb.combat.PendingHit.Stage;
import org.nativekb.combat.PlayerState;
import org.nativekb.combat.Victim;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.platform.AfterPackets;
import org.nativekb.platform.ListenerOrder;
import org.nativekb.platform.VelocityChangedFlag;

/** The steps of a pending hit that both hooks share: asking other plugins, writing the velocity, and ending the hit. */
final class KnockbackApplier {
    final VelocityChangedFlag velocityFlag = new VelocityChangedFlag();

    /** Told of each hit once its outcome is known. Null for nobody. */
    volatile Consumer<PendingHit> observer;

    private final CombatServices services;
    private final Executor afterPackets;
    private final ListenerOrder apiOrder;
    private final ThreadLocal<PendingHit> hitInApiEvent = new ThreadLocal<>();

    KnockbackApplier(CombatServices services) {
        this.services = services;
        afterPackets = AfterPackets.of(services.plugin.getServer());
        apiOrder = new ListenerOrder(services.plugin, KnockbackEvent.getHandlerList(), event -> { },
                this::afterApiEvent,
                event -> stateOf(((KnockbackEvent) event).isCancelled(), ((KnockbackEvent) event).getVelocity()));
    }

    /** For {@link ListenerOrder}: a cancelled event stays the same whatever else is done to it. */
    static Object stateOf(boolean isCancelled, Vector... vectors) {
        return isCancelled ? "cancelled" : Arrays.toString(vectors);
    }

    /** Runs the task once in the next run of tasks, however many hits come before that. */
    void scheduleTask(PendingHit hit, Consumer<PendingHit> resolve) {
        Victim victim = hit.victim;
        if (victim.hasTask) {
            return;
        }
        victim.hasTask = true;
        Runnable task = () -> runAsTask(victim, resolve);
        Runnable gone = () -> runScheduled(victim, lost -> end(lost, Outcome.TELEPORTED, null));
        // A plugin's damage may come from a region's task, too late to schedule through another.
        if (victim.hasClient() && !hit.isPluginDamage) {
            services.scheduler.afterMoves(victim.entity, task, gone);
        } else {
            services.scheduler.soon(victim.entity, task, gone);
        }
        if (afterPackets != null) {
            afterPackets.execute(() -> runScheduled(victim, resolve));
        }
    }

    /** Fires the API's event, once. False if the hit is not to get the profile. */
    boolean fireApiEvent(PendingHit hit) {
        if (!hit.hasFiredApiEvent && hit.isOurs()
                && KnockbackEvent.getHandlerList().getRegisteredListeners().length > 0) {
            Choice choice = hit.report.choice();
            PendingHit outer = hitInApiEvent.get();
            hitInApiEvent.set(hit);
            apiOrder.ensure();
            try {
                services.plugin.getServer().getPluginManager().callEvent(new KnockbackEvent(hit.victim.entity,
                        hit.source, new AppliedProfile(choice.profile.name, choice.rule), hit.velocity()));
            } finally {
                hitInApiEvent.set(outer);
            }
        }
        hit.hasFiredApiEvent = true;
        return hit.isOurs();
    }

    /** Sets the victim's velocity. A mob that has moved since the hit gets what is left after that step. */
    void write(PendingHit hit) {
        if (!hit.victim.hasClient() && hit.age() > 0) {
            hit.useResult(true);
        }
        if (fireApiEvent(hit)) {
            hit.victim.entity.setVelocity(hit.velocity());
            hit.stage = Stage.WRITTEN;
        }
    }

    /** Keeps the server from sending the push until the hit's task, when its physics can no longer weaken it. */
    void defer(PendingHit hit) {
        hit.stage = Stage.DEFERRED;
        velocityFlag.set(hit.victim.entity, false);
    }

    void sendDeferred(PendingHit hit) {
        if (velocityFlag.isSet(hit.victim.entity) && !hit.isFlaggedTwice) {
            leaveUnchanged(hit, Outcome.PUSHED_AFTER, null);
        } else if (hit.keepsServerStep) {
            hit.stage = Stage.WRITTEN;
            velocityFlag.set(hit.victim.entity, true);
        } else {
            write(hit);
        }
    }

    /** Leaves the hit to the server or another plugin. It stays pending, so that /kb why can say what was sent. */
    void leaveUnchanged(PendingHit hit, Outcome outcome, String detail) {
        hit.report.setOutcome(outcome, detail);
        count(hit);
    }

    /** For a hit that sends nothing. */
    void end(PendingHit hit, Outcome outcome, String detail) {
        if (hit.isOurs()) {
            leaveUnchanged(hit, outcome, detail);
        }
        finish(hit, null);
    }

    /** {@code sent} is null for nothing. */
    void finish(PendingHit hit, Vector sent) {
        if (sent != null) {
            hit.report.setSent(sent);
        }
        if (hit.isOurs()) {
            count(hit);
        }
        Outcome outcome = hit.report.outcome();
        if (sent != null && (outcome == Outcome.APPLIED || outcome == Outcome.NOT_COVERED)
                && services.recorder.isRunning() && hit.victim instanceof PlayerState) {
            services.recorder.add(hit.report);
        }
        if (sent != null && services.features.has(Feature.COMPOUNDS) && hit.victim.hasClient()) {
            rememberPush(hit, sent);
        }
        if (hit.victim.pending == hit) {
            hit.victim.pending = null;
        }
        hit.forgetEntities();
    }

    /** Ends a hit whose velocity event will not come, or is overtaken by another hit's. */
    void finishUnsent(PendingHit hit) {
        if (hit.stage == Stage.WRITTEN && hit.isOurs()) {
            finish(hit, hit.velocity());
        } else {
            end(hit, Outcome.NO_PUSH, null);
        }
    }

    /** Where packets come after tasks, a player's push is deferred again until they have passed. */
    private void runAsTask(Victim victim, Consumer<PendingHit> resolve) {
        runScheduled(victim, resolve);
        PendingHit hit = victim.pending;
        if (afterPackets != null && hit != null && hit.stage == Stage.WRITTEN && hit.isOurs()) {
            defer(hit);
        }
    }

    private void rememberPush(PendingHit hit, Vector sent) {
        PlayerState state = (PlayerState) hit.victim;
        state.earlierPush = null;
        if (hit.profile().has(Feature.COMPOUNDS)) {
            EarlierPush.start(state, services.scheduler, sent);
        }
    }

    private void runScheduled(Victim victim, Consumer<PendingHit> resolve) {
        victim.hasTask = false;
        PendingHit hit = victim.pending;
        if (hit != null && hit.isOurs()) {
            resolve.accept(hit);
        }
        if (victim.pending != null && !victim.hasClient()) {
            finishUnsent(victim.pending);
        }
        services.victims.removeIfIdle(victim);
    }

    private void count(PendingHit hit) {
        services.doctor.count(hit.report, hit.isPluginDamage);
        Consumer<PendingHit> told = observer;
        if (told != null) {
            told.accept(hit);
        }
    }

    private void afterApiEvent(Event event) {
        PendingHit hit = hitInApiEvent.get();
        KnockbackEvent answer = (KnockbackEvent) event;
        if (hit == null || answer.getVictim() != hit.victim.entity) {
            return;
        }
        if (answer.isCancelled()) {
            leaveUnchanged(hit, Outcome.VETOED, apiOrder.changedBy(event));
        } else if (!hit.hasVelocity(answer.getVelocity())) {
            hit.changeVelocity(answer.getVelocity(), Outcome.CHANGED_BY_API, apiOrder.changedBy(event));
        }
    }
}
