package org.nativekb.combat;

import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.ServerHit.Delivery;

/** A hit's velocity event, as it passes the other plugins. */
final class Sending {
    final Attack attack;
    final Delivery delivery;

    private final PlayerVelocityEvent event;
    private final Player victim;
    private final Vector original;
    private final Vector servers;
    private final Vector ours;
    private Vector lastInEvent;
    private Vector lastOnPlayer;
    private boolean wasCancelled;

    /** {@code ours} is null when the server's velocity stays. */
    Sending(Attack attack, PlayerVelocityEvent event, Delivery delivery, Vector servers, Vector ours) {
        this.attack = attack;
        this.event = event;
        this.delivery = delivery;
        this.servers = servers;
        this.ours = ours;
        victim = event.getPlayer();
        original = event.getVelocity().clone();
        // Both setters: the server ignores an event that keeps its value, and listeners see only the event.
        if (ours != null) {
            event.setVelocity(ours.clone());
            victim.setVelocity(ours);
        }
        remember();
    }

    void afterPlugin(String plugin) {
        if (event.isCancelled() && !wasCancelled) {
            attack.report.noteInterference(plugin + " cancelled the velocity event.");
        }
        if (!Vectors.areSame(event.getVelocity(), lastInEvent)
                || !Vectors.areSame(victim.getVelocity(), lastOnPlayer)) {
            attack.report.noteInterference(plugin + " changed the velocity.");
        }
        remember();
    }

    /**
     * After every other listener: what they did must have the effect that it would have had without us. Returns what
     * the server will send, or null for nothing.
     */
    Vector giveWayToOtherPlugins() {
        Vector onPlayer = victim.getVelocity();
        boolean isStillOurs = Vectors.areSame(onPlayer, ours);
        if (event.isCancelled()) {
            if (isStillOurs) {
                victim.setVelocity(servers);
            }
            return null;
        }
        if (!isStillOurs && Vectors.areSame(event.getVelocity(), ours)) {
            event.setVelocity(onPlayer);
        }
        return Vectors.areSame(event.getVelocity(), original) ? onPlayer : event.getVelocity();
    }

    private void remember() {
        lastInEvent = event.getVelocity() == null ? null : event.getVelocity().clone();
        lastOnPlayer = victim.getVelocity();
        wasCancelled = event.isCancelled();
    }
}
