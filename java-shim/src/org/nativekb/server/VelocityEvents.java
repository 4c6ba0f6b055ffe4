package org.nativekb.server;

import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.Feature;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.hit.Core;
import org.nativekb.hit.PlayerState;
import org.nativekb.hit.Vectors;
import org.nativekb.server.Push.Stage;

/**
 * The last step of a push on a player. Other plugins see the profile's result in the event, and what they do to it has
 * the effect that it would have had without us. Some forks fire it on their tracker's threads, while the main one
 * waits.
 */
final class VelocityEvents {
    private final Adapter adapter;
    private final Core core;
    private final Pushes pushes;
    private final AroundListener<PlayerVelocityEvent> listener;

    VelocityEvents(Adapter adapter) {
        this.adapter = adapter;
        core = adapter.core;
        pushes = adapter.pushes;
        listener = adapter.server.listeners.around(PlayerVelocityEvent.class, PlayerVelocityEvent.getHandlerList(),
                this::before, event -> AroundListener.stateOf(event.isCancelled(), event.getVelocity(),
                        event.getPlayer().getVelocity()));
    }

    void ensureOrder() {
        listener.ensureOrder();
    }

    private Runnable before(PlayerVelocityEvent event) {
        Player player = event.getPlayer();
        if (adapter.blasts().holdsBack(player)) {
            event.setCancelled(true);
            return null;
        }
        Push push = pushes.of(player);
        if (push == null || !push.attack.hasClient()) {
            return beforeOthersPush(event);
        }
        Vector servers = player.getVelocity();
        Outcome lost = push.isStale() || !push.hasLanded() ? Outcome.NO_PUSH : check(push, servers);
        if (lost != null) {
            pushes.end(push, lost, null);
            return beforeOthersPush(event);
        }
        pushes.forget(push);
        push.attack.noteSprintAfterClick();
        Vector original = event.getVelocity();
        if (push.stage == Stage.WATCHED) {
            Vector kept = original.clone();
            return () -> afterWatched(push, event, kept, servers);
        }
        // Both setters: the server ignores an event that keeps its value, and listeners see only the event.
        event.setVelocity(listener.isAlone() ? push.velocity : push.velocity.clone());
        if (!adapter.sendsOnSet()) {
            player.setVelocity(push.velocity);
        }
        // An explosion's own packet may have pushed the player, which only a velocity can undo.
        if (push.isDropped() && push.velocity.length() == 0 && push.damage != null) {
            // After a click's event that is cancelled, the tracker would send the velocity.
            adapter.flag.set(player, false);
            event.setCancelled(true);
            return null;
        }
        return () -> after(push, event, original, servers);
    }

    /** Null if the velocity that the server is sending is the hit's, and else what became of the hit. */
    private Outcome check(Push push, Vector servers) {
        if (push.isWaiting()) {
            return adapter.checkWaiting(push);
        }
        boolean isPushed = push.isHeld() ? adapter.flag.isKnown(push.attack.victim)
                : push.stage == Stage.WRITTEN && !adapter.isAsWritten(push, servers);
        return isPushed ? Outcome.PUSHED_AFTER : null;
    }

    private void after(Push push, PlayerVelocityEvent event, Vector original, Vector servers) {
        Player player = event.getPlayer();
        Vector sent = push.velocity;
        if (!listener.isAlone()) {
            Vector onPlayer = player.getVelocity();
            boolean isPlayerUntouched = Vectors.areSame(onPlayer, adapter.sendsOnSet() ? servers : sent);
            if (event.isCancelled()) {
                if (isPlayerUntouched && !adapter.sendsOnSet()) {
                    player.setVelocity(servers);
                }
                pushes.end(push, Outcome.VELOCITY_CANCELLED, listener.changedBy(event));
                return;
            }
            Vector inEvent = event.getVelocity();
            boolean isEventChanged = !Vectors.areSame(inEvent, sent) && !Vectors.areSame(inEvent, original);
            sent = isEventChanged ? inEvent : isPlayerUntouched ? sent : onPlayer;
        }
        if (sent == push.velocity) {
            pushes.finish(push);
        } else {
            pushes.end(push, Outcome.VELOCITY_CHANGED, listener.changedBy(event));
            pushes.noteSent(push, sent);
        }
        adapter.deliver(event, sent, original);
        core.ping.onPush(push.attack.player, sent, push.isSentAtOnce);
    }

    /** Only what no plugin has touched is the server's own result, and only if no step of physics came first. */
    private void afterWatched(Push push, PlayerVelocityEvent event, Vector original, Vector servers) {
        if (event.isCancelled()) {
            return;
        }
        Vector sent = Vectors.areSame(event.getVelocity(), original) ? event.getPlayer().getVelocity()
                : event.getVelocity();
        boolean isAsPushed = push.isSentAtOnce
                || push.attack.kind.isProjectile() && !adapter.server.version.sendsNextTick;
        Vector result = isAsPushed ? servers : push.velocity;
        if (result != null && Vectors.areSame(sent, servers)) {
            core.log.record(push.hit, result);
        }
        pushes.noteSent(push, sent);
        core.ping.onPush(push.attack.player, sent, push.isSentAtOnce);
    }

    private Runnable beforeOthersPush(PlayerVelocityEvent event) {
        PlayerState state = core.players.find(event.getPlayer());
        if (state == null || !core.features.has(Feature.COMPOUNDS | Feature.LOOKS_AHEAD)) {
            return null;
        }
        return () -> {
            if (!event.isCancelled()) {
                state.earlierPush = null;
                core.ping.onPush(state, event.getVelocity(), false);
            }
        };
    }
}
