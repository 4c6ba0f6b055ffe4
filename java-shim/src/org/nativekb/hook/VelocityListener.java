package org.nativekb.hook;

import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.PendingHit;
import org.nativekb.combat.PendingHit.Stage;
import org.nativekb.combat.PlayerState;
import org.nativekb.combat.Vectors;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.platform.ListenerOrder;
import org.nativekb.platform.ServerFeatures;

/**
 * Sees a hit's velocity go out, and what other plugins do to it on the way. Some forks fire this event on their
 * tracker's threads, while the main thread waits.
 */
final class VelocityListener {
    final ListenerOrder order;

    private final CombatServices services;
    private final KnockbackApplier applier;
    private final Hook hook;
    private final boolean serverMisreadsEvent;

    VelocityListener(CombatServices services, KnockbackApplier applier, Hook hook) {
        this.services = services;
        this.applier = applier;
        this.hook = hook;
        serverMisreadsEvent = ServerFeatures.misreadsVelocityEvent(services.plugin.getServer());
        order = new ListenerOrder(services.plugin, PlayerVelocityEvent.getHandlerList(),
                event -> first((PlayerVelocityEvent) event), event -> last((PlayerVelocityEvent) event),
                event -> stateOf((PlayerVelocityEvent) event));
    }

    private static Object stateOf(PlayerVelocityEvent event) {
        return KnockbackApplier.stateOf(event.isCancelled(), event.getVelocity(), event.getPlayer().getVelocity());
    }

    private void first(PlayerVelocityEvent event) {
        PlayerState state = services.victims.findPlayer(event.getPlayer());
        PendingHit hit = state == null || !state.hasClient() ? null : state.pending;
        if (hit == null || hit.runningEvent != null) {
            return;
        }
        if (hit.isStale() || !hit.checkLanded() && !hit.isPushedByUs) {
            applier.finishUnsent(hit);
            return;
        }
        hit.runningEvent = event;
        hit.noteSprintAfterClick();
        // Listeners may change the event's own vector, and a fork compares that very object afterwards.
        hit.vectorOfEvent = order.hasOtherPlugins() ? event.getVelocity().clone() : event.getVelocity();
        boolean isWaiting = hit.isOurs() && hit.stage == Stage.WAITING;
        hit.velocityBeforeEvent = isWaiting && !order.hasOtherPlugins() ? null : state.player.getVelocity();
        if (isWaiting) {
            hook.onVelocityEvent(hit, event);
        } else if (hit.isOurs()
                && (hit.stage == Stage.DEFERRED || !hit.keepsServerStep && !hit.hasVelocity(hit.velocityBeforeEvent))) {
            applier.leaveUnchanged(hit, Outcome.PUSHED_AFTER, null);
        } else if (hit.isOurs()) {
            undoRounding(hit, state.player);
        } else if (hit.isClick || hit.kind.isProjectile() && !ServerFeatures.SENDS_NEXT_TICK && !hit.hasSeenPush) {
            Vector servers = hit.velocityBeforeEvent;
            hit.data.setServerResult(servers.getX(), servers.getY(), servers.getZ());
        }
    }

    /** Paper passes a push on as a change, which can turn 0.25 into 0.2499..., and the packet's 2000 into 1999. */
    private static void undoRounding(PendingHit hit, Player victim) {
        if (!hit.keepsServerStep && !hit.hasExactVelocity(hit.velocityBeforeEvent)) {
            hit.velocityBeforeEvent = hit.velocity();
            victim.setVelocity(hit.velocityBeforeEvent);
        }
    }

    private void last(PlayerVelocityEvent event) {
        Player player = event.getPlayer();
        PlayerState state = services.victims.findPlayer(player);
        PendingHit hit = state == null ? null : state.pending;
        if (hit == null || hit.runningEvent != event) {
            if (state != null && !event.isCancelled()) {
                services.ping.onPush(state, event.getVelocity(), false);
                state.earlierPush = null;
                state.foreignPushes++;
            }
            return;
        }
        Vector sent = order.hasOtherPlugins() ? keepOtherPluginsChanges(hit, event) : sentWithoutChange(hit, event);
        if (sent != null && hit.isWrittenInEvent && serverMisreadsEvent) {
            player.setVelocity(sent);
            event.setVelocity(hit.vectorOfEvent);
        }
        if (sent != null) {
            services.ping.onPush(state, sent, hit.isClick);
        }
        applier.finish(hit, sent);
    }

    private static Vector sentWithoutChange(PendingHit hit, PlayerVelocityEvent event) {
        if (hit.isWrittenInEvent) {
            return event.getVelocity();
        }
        return hit.velocityBeforeEvent == null ? event.getPlayer().getVelocity() : hit.velocityBeforeEvent;
    }

    /**
     * What the other listeners did must have the effect that it would have had without us. Returns what the server
     * will send, or null for nothing.
     */
    private Vector keepOtherPluginsChanges(PendingHit hit, PlayerVelocityEvent event) {
        Player player = event.getPlayer();
        Vector expected = hit.isWrittenInEvent ? hit.velocity() : hit.velocityBeforeEvent;
        Vector onPlayer = player.getVelocity();
        boolean isPlayerUntouched = Vectors.areSame(onPlayer, expected);
        if (event.isCancelled()) {
            if (hit.isWrittenInEvent && isPlayerUntouched) {
                player.setVelocity(hit.velocityBeforeEvent);
            }
            noteInterference(hit, Outcome.VELOCITY_CANCELLED, event);
            return null;
        }
        if (hit.isWrittenInEvent && !isPlayerUntouched && Vectors.areSame(event.getVelocity(), expected)) {
            event.setVelocity(onPlayer);
        }
        // The server ignores an event that has its first value.
        Vector sent = Vectors.areSame(event.getVelocity(), hit.vectorOfEvent) ? onPlayer : event.getVelocity();
        if (!Vectors.areSame(sent, expected)) {
            noteInterference(hit, Outcome.VELOCITY_CHANGED, event);
        }
        return sent;
    }

    private void noteInterference(PendingHit hit, Outcome outcome, PlayerVelocityEvent event) {
        if (hit.isOurs()) {
            applier.leaveUnchanged(hit, outcome, order.changedBy(event));
        } else {
            // It is no longer the server's own result.
            hit.data.setServerResult(Double.NaN, Double.NaN, Double.NaN);
        }
    }
}
