package org.nativekb.host;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.plugin.IllegalPluginAccessException;
import org.bukkit.plugin.Plugin;
import org.bukkit.scheduler.BukkitScheduler;
import org.bukkit.scheduler.BukkitTask;

/**
 * Bukkit's scheduler: a delay counts task phases, so a delay of 1 from a packet runs in the same tick. A test gives
 * null for the plugin, to play some other plugin on any server.
 */
public class Tasks implements BukkitScheduler {
    private static final class Task implements BukkitTask {
        Plugin plugin;
        Runnable work;
        long wait;
    }

    public int backgroundJobs;

    /** Every task that was ever booked for the main thread. */
    public int booked;

    private final List<Task> tasks = new CopyOnWriteArrayList<>();

    @Override
    public BukkitTask runTask(Plugin plugin, Runnable work) {
        return runTaskLater(plugin, work, 0);
    }

    @Override
    public BukkitTask runTaskLater(Plugin plugin, Runnable work, long delay) {
        requireEnabled(plugin);
        Task task = new Task();
        task.plugin = plugin;
        task.work = work;
        task.wait = delay;
        tasks.add(task);
        booked++;
        return task;
    }

    /** Runs on another thread, and is waited for, so that a test can read the answer. */
    @Override
    public BukkitTask runTaskAsynchronously(Plugin plugin, Runnable work) {
        runInBackground(plugin, work);
        return new Task();
    }

    public int waiting() {
        return tasks.size();
    }

    /** A task that another one adds with no delay runs too. */
    public void runDue() {
        tasks.forEach(task -> task.wait--);
        while (tasks.stream().anyMatch(task -> task.wait <= 0)) {
            Task due = tasks.stream().filter(task -> task.wait <= 0).findFirst().orElseThrow();
            tasks.remove(due);
            due.work.run();
        }
    }

    /** Whether this server keeps packets among its tasks, and so has taken this one. */
    protected boolean takePacket(Bot sender, Runnable job) {
        return false;
    }

    /** The entity has left the server. */
    protected void retire(Mob entity) {
    }

    protected final void runInBackground(Plugin plugin, Runnable work) {
        requireEnabled(plugin);
        backgroundJobs++;
        CompletableFuture.runAsync(work).join();
    }

    protected static void requireEnabled(Plugin plugin) {
        if (plugin != null && !plugin.isEnabled()) {
            throw new IllegalPluginAccessException(plugin.getName() + " is disabled, and cannot book a task");
        }
    }

    void cancel(Plugin plugin) {
        tasks.removeIf(task -> task.plugin == plugin);
    }
}
