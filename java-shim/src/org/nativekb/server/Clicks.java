package org.nativekb.server;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerAnimationEvent;
import org.nativekb.server.network.Connection;

/** Shows attacks as they arrive. A click inside the victim's no-damage window fires no Bukkit event. */
public abstract class Clicks {
    /** Called on the attacker's thread, except for the first. */
    public interface Receiver {
        /** From any thread: false if a click that arrives now cannot be early when its turn comes. */
        boolean mayBeEarly(int targetId);

        /** Whether this click should wait for the end of the victim's window. */
        boolean isEarly(Player attacker, int targetId);

        /** Takes an early click. {@code replay} makes the server handle it; {@code giveBack} runs if it cannot land. */
        void hold(Player attacker, int targetId, Runnable replay, Runnable giveBack);

        /** The server is about to handle this click. */
        void beforeAttack(Player attacker, int targetId);
    }

    final Server server;
    final Receiver receiver;

    /** From 1.9 a swing follows each click, and empties the charge. These players' next swing is a held click's. */
    private final Set<Player> heldSwings = ConcurrentHashMap.newKeySet();
    private final Listeners.Switch swings;

    Clicks(Server server, Receiver receiver) {
        this.server = server;
        this.receiver = receiver;
        swings = server.listeners.prepare(PlayerAnimationEvent.class, PlayerAnimationEvent.getHandlerList(),
                EventPriority.HIGHEST, event -> event.setCancelled(heldSwings.remove(event.getPlayer())));
    }

    /** Whether a profile in use has an attack buffer. */
    public void setHolding(boolean isNeeded) {
        swings.setOn(isNeeded && server.version.hasModernCombat);
    }

    /** For a player who has joined. {@code connection} is null where it cannot be reached. */
    public abstract void watch(Player player, Connection connection);

    /** Their next swing is their own again. */
    public final void forget(Player player) {
        if (!heldSwings.isEmpty()) {
            heldSwings.remove(player);
        }
    }

    final void holdNextSwing(Player player) {
        if (server.version.hasModernCombat) {
            heldSwings.add(player);
        }
    }
}
