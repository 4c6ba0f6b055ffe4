package org.nativekb.platform;

import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.plugin.RegisteredListener;

/**
 * Keeps one listener's LOWEST handler the very first of an event, and its MONITOR handler the very last. Bukkit tells
 * nobody about a setVelocity, so standing around all other plugins is the only way to see one. Other plugins' handlers
 * keep their order.
 */
public final class ListenerOrder {
    private final HandlerList handlers;
    private final Listener ours;

    public ListenerOrder(HandlerList handlers, Listener ours) {
        this.handlers = handlers;
        this.ours = ours;
    }

    /** Returns whether the order was right already. A repair applies from the next event. */
    public boolean ensure() {
        RegisteredListener[] all = handlers.getRegisteredListeners();
        if (all.length == 0 || isOurs(all[0]) && isOurs(all[all.length - 1])) {
            return true;
        }
        // HandlerList locks itself, so no event is fired at a half-made list.
        synchronized (handlers) {
            for (RegisteredListener handler : handlers.getRegisteredListeners()) {
                if (handler.getPriority() == (isOurs(handler) ? EventPriority.MONITOR : EventPriority.LOWEST)) {
                    handlers.unregister(handler);
                    handlers.register(handler);
                }
            }
        }
        return false;
    }

    private boolean isOurs(RegisteredListener handler) {
        return handler.getListener() == ours;
    }
}
