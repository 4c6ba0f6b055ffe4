package org.bukkit.plugin;

import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;

public class RegisteredListener {
    private final Listener listener;
    private final EventExecutor executor;
    private final EventPriority priority;
    private final Plugin plugin;
    private final boolean ignoresCancelled;

    public RegisteredListener(Listener listener, EventExecutor executor, EventPriority priority, Plugin plugin,
            boolean ignoresCancelled) {
        this.listener = listener;
        this.executor = executor;
        this.priority = priority;
        this.plugin = plugin;
        this.ignoresCancelled = ignoresCancelled;
    }

    public Listener getListener() {
        return listener;
    }

    public EventPriority getPriority() {
        return priority;
    }

    public Plugin getPlugin() {
        return plugin;
    }

    public void callEvent(Event event) {
        if (!(ignoresCancelled && event instanceof Cancellable && ((Cancellable) event).isCancelled())) {
            executor.execute(listener, event);
        }
    }
}
