package org.nativekb.combat;

import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;

/** Our velocity in place of the server's, for the length of one velocity event. */
final class Replacement {
    private final PlayerVelocityEvent event;
    private final Vector servers;
    private final Vector ours;

    /** Both setters: the server ignores an event that keeps its value, and listeners see only the event. */
    Replacement(PlayerVelocityEvent event, Vector servers, Vector ours) {
        this.event = event;
        this.servers = servers;
        this.ours = ours;
        event.setVelocity(ours.clone());
        event.getPlayer().setVelocity(ours);
    }

    /** After every other listener: what they did must have the effect that it would have had without us. */
    void giveWayToOtherPlugins() {
        Player victim = event.getPlayer();
        Vector onPlayer = victim.getVelocity();
        boolean wasPushed = !Vectors.areSame(onPlayer, ours);
        if (event.isCancelled() && !wasPushed) {
            victim.setVelocity(servers);
        } else if (wasPushed && Vectors.areSame(event.getVelocity(), ours)) {
            event.setVelocity(onPlayer);
        }
    }
}
