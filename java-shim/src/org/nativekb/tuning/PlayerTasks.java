package org.nativekb.tuning;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.nativekb.server.Listeners;
import org.nativekb.server.Scheduler;
import org.nativekb.server.Server;

/** At most one task for each player, which runs in every tick on that player's thread until it ends or they leave. */
final class PlayerTasks<T extends PlayerTasks.Task> {
    interface Task {
        /** Returns false to end the task. */
        boolean tick();

        /** Runs once, on any thread. */
        default void end() {
        }
    }

    private final Plugin plugin;
    private final Scheduler scheduler;
    private final List<Listeners.Switch> listeners;
    private final Map<Player, T> tasks = new ConcurrentHashMap<>();

    /** The listeners are on while any task is running. */
    PlayerTasks(Server server, List<Listeners.Switch> listeners) {
        plugin = server.plugin;
        scheduler = server.scheduler;
        this.listeners = listeners;
    }

    /** From any thread. It ends the player's earlier task. */
    void start(Player player, T task) {
        if (plugin.isEnabled()) {
            stop(player);
            tasks.put(player, task);
            updateListener();
            scheduler.soon(player, () -> run(player, task), () -> end(player, task));
        }
    }

    /** Returns whether there was one. */
    boolean stop(Player player) {
        T task = tasks.get(player);
        return task != null && end(player, task);
    }

    void stopAll() {
        new ArrayList<>(tasks.keySet()).forEach(this::stop);
    }

    boolean has(Object player) {
        return tasks.containsKey(player);
    }

    Collection<T> all() {
        return tasks.values();
    }

    private void run(Player player, T task) {
        boolean continues = false;
        try {
            continues = tasks.get(player) == task && player.isOnline() && !player.isDead() && task.tick();
        } finally {
            if (continues) {
                scheduler.nextTick(player, () -> run(player, task), () -> end(player, task));
            } else {
                end(player, task);
            }
        }
    }

    private boolean end(Player player, T task) {
        boolean wasRunning = tasks.remove(player, task);
        if (wasRunning) {
            task.end();
            updateListener();
        }
        return wasRunning;
    }

    private synchronized void updateListener() {
        listeners.forEach(listener -> listener.setOn(!tasks.isEmpty()));
    }
}
