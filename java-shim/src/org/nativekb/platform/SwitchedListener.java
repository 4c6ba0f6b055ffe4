package org.nativekb.platform;

import java.util.function.Consumer;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;

/** A listener that is registered only while it is needed. By default it does not get cancelled events. */
public final class SwitchedListener implements Listener {
    private final HandlerList handlers;
    private final RegisteredListener registration;
    private volatile boolean isOn;

    /** {@code handlers} is null on a server that lacks the event. */
    public SwitchedListener(Plugin plugin, HandlerList handlers, EventPriority priority, Consumer<Event> action) {
        this(plugin, handlers, priority, true, action);
    }

    SwitchedListener(Plugin plugin, HandlerList handlers, EventPriority priority, boolean skipsCancelled,
            Consumer<Event> action) {
        this.handlers = handlers;
        registration = new RegisteredListener(this, (self, event) -> action.accept(event), priority, plugin,
                skipsCancelled);
    }

    public boolean isOn() {
        return isOn;
    }

    public synchronized void setOn(boolean isNeeded) {
        if (handlers != null && isNeeded && !isOn) {
            handlers.register(registration);
        } else if (handlers != null && isOn && !isNeeded) {
            handlers.unregister(registration);
        }
        isOn = isNeeded;
    }

    /** For an event that the declarations lack, by its class's name. */
    public static SwitchedListener of(Plugin plugin, String event, EventPriority priority, Consumer<Event> action) {
        return new SwitchedListener(plugin, Reflection.handlersOf(event), priority, action);
    }
}
