package org.nativekb.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;

/**
 * Listens to an event before every other plugin, after each of them, and last of all. Bukkit tells nobody about a
 * setVelocity, so that is the only way to see one, and whose it was. Other plugins' handlers keep their order.
 */
public final class ListenerOrder implements Listener {
    private final Plugin plugin;
    private final HandlerList handlers;
    private final Consumer<Event> first;
    private final BiConsumer<Event, String> afterPlugin;
    private final Consumer<Event> last;
    private volatile RegisteredListener[] arranged;

    public ListenerOrder(Plugin plugin, HandlerList handlers, Consumer<Event> first,
            BiConsumer<Event, String> afterPlugin, Consumer<Event> last) {
        this.plugin = plugin;
        this.handlers = handlers;
        this.first = first;
        this.afterPlugin = afterPlugin;
        this.last = last;
    }

    /** Returns whether the order was right already. A repair applies from the next event. */
    public boolean ensure() {
        // The list makes a new array only when it changes.
        if (handlers.getRegisteredListeners() == arranged) {
            return true;
        }
        // The list locks itself too, so no event is fired at a half-made one.
        synchronized (handlers) {
            List<RegisteredListener> others = new ArrayList<>();
            for (RegisteredListener handler : handlers.getRegisteredListeners()) {
                handlers.unregister(handler);
                if (handler.getListener() != this) {
                    others.add(handler);
                }
            }
            register(EventPriority.LOWEST, first);
            others.forEach(this::registerWithWitness);
            register(EventPriority.MONITOR, last);
            arranged = handlers.getRegisteredListeners();
        }
        return false;
    }

    private void registerWithWitness(RegisteredListener other) {
        String name = other.getPlugin().getName();
        handlers.register(other);
        if (other.getPlugin() != plugin) {
            register(other.getPriority(), event -> afterPlugin.accept(event, name));
        }
    }

    private void register(EventPriority priority, Consumer<Event> action) {
        handlers.register(new RegisteredListener(this, (self, event) -> action.accept(event), priority, plugin, false));
    }
}
