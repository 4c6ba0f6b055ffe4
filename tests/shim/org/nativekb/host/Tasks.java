package org.nativekb.host;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.plugin.Plugin;
import org.bukkit.scheduler.BukkitScheduler;
import org.bukkit.scheduler.BukkitTask;

/** Bukkit's scheduler: a delay counts task phases, so a delay of 1 from a packet runs in the same tick. */
public final class Tasks implements BukkitScheduler {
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
        backgroundJobs++;
        CompletableFuture.runAsync(work).join();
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

    void cancel(Plugin plugin) {
        tasks.removeIf(task -> task.plugin == plugin);
    }
}
