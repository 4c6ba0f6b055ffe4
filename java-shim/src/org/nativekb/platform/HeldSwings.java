package org.nativekb.platform;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.plugin.Plugin;

/**
 * From 1.9 a client swings after each click, and a swing empties the attack charge. So a held click's swing waits with
 * it.
 */
final class HeldSwings {
    /** The players whose next swing is a held click's. */
    private final Set<Player> expected = ConcurrentHashMap.newKeySet();
    private final SwitchedListener listener;

    HeldSwings(Plugin plugin) {
        listener = new SwitchedListener(plugin, Reflection.handlersOf("org.bukkit.event.player.PlayerAnimationEvent"),
                EventPriority.HIGHEST, this::onSwing);
    }

    void setOn(boolean isNeeded) {
        listener.setOn(isNeeded && ServerFeatures.IS_MODERN);
    }

    void holdNext(Player player) {
        if (listener.isOn()) {
            expected.add(player);
        }
    }

    void forget(Player player) {
        if (!expected.isEmpty()) {
            expected.remove(player);
        }
    }

    private void onSwing(Event event) {
        if (!expected.isEmpty() && expected.remove(((PlayerEvent) event).getPlayer())) {
            ((Cancellable) event).setCancelled(true);
        }
    }
}
