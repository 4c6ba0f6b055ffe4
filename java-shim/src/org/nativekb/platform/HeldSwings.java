package org.nativekb.platform;

import java.lang.reflect.Method;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;

/** A client swings after each click, and a swing empties the attack charge. So a held click's swing waits with it. */
final class HeldSwings implements Listener {
    private static final Method SWING = Reflection.method(Player.class, "swingMainHand");

    /** The entity ids of the players whose next swing is a held click's. */
    private final Set<Integer> expected = ConcurrentHashMap.newKeySet();

    HeldSwings(Plugin plugin) {
        HandlerList handlers = Reflection.handlersOf("org.bukkit.event.player.PlayerAnimationEvent");
        if (handlers != null && SWING != null) {
            handlers.register(new RegisteredListener(this, (self, event) -> onSwing(event), EventPriority.HIGHEST,
                    plugin, false));
        }
    }

    void holdNext(Player player) {
        expected.add(player.getEntityId());
    }

    void forget(Player player) {
        expected.remove(player.getEntityId());
    }

    /** Shows the swing once its click has landed. */
    void release(Player player) {
        if (SWING != null) {
            Reflection.call(SWING, player);
        }
    }

    private void onSwing(Event event) {
        if (expected.remove(((PlayerEvent) event).getPlayer().getEntityId())) {
            ((Cancellable) event).setCancelled(true);
        }
    }
}
