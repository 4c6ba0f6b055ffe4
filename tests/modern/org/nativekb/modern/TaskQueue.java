package org.nativekb.modern;

import io.papermc.paper.threadedregions.scheduler.EntityScheduler;
import io.papermc.paper.threadedregions.scheduler.GlobalRegionScheduler;
import io.papermc.paper.threadedregions.scheduler.RegionScheduler;
import io.papermc.paper.threadedregions.scheduler.ScheduledTask;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.plugin.Plugin;

/** The tasks of an entity, of a region or of the whole server. One that is added in a tick waits for the next. */
public final class TaskQueue implements EntityScheduler, RegionScheduler, GlobalRegionScheduler {
    private final RegionTasks server;
    private final BooleanSupplier isRetired;
    private final List<Task> tasks = new CopyOnWriteArrayList<>();

    private final class Task implements ScheduledTask {
        /** Null for a packet. */
        Plugin plugin;
        Consumer<ScheduledTask> work;
        Runnable retired;
        long wait;

        @Override
        public CancelledState cancel() {
            return tasks.remove(this) ? CancelledState.CANCELLED_BY_CALLER : CancelledState.ALREADY_EXECUTED;
        }

        boolean isWanted() {
            return plugin == null || plugin.isEnabled();
        }
    }

    TaskQueue(RegionTasks server, BooleanSupplier isRetired) {
        this.server = server;
        this.isRetired = isRetired;
    }

    /** The one way in that takes a disabled plugin's task, which then never runs. */
    @Override
    public boolean execute(Plugin plugin, Runnable work, Runnable retired, long delay) {
        return add(plugin, task -> work.run(), retired, delay) != null;
    }

    @Override
    public void execute(Plugin plugin, Runnable work) {
        run(plugin, task -> work.run());
    }

    @Override
    public void execute(Plugin plugin, Location location, Runnable work) {
        execute(plugin, work);
    }

    @Override
    public ScheduledTask run(Plugin plugin, Consumer<ScheduledTask> work, Runnable retired) {
        return runDelayed(plugin, work, retired, 1);
    }

    @Override
    public ScheduledTask run(Plugin plugin, Consumer<ScheduledTask> work) {
        return runDelayed(plugin, work, 1);
    }

    @Override
    public ScheduledTask run(Plugin plugin, Location location, Consumer<ScheduledTask> work) {
        return runDelayed(plugin, work, 1);
    }

    @Override
    public ScheduledTask runDelayed(Plugin plugin, Consumer<ScheduledTask> work, Runnable retired, long delay) {
        if (delay <= 0) {
            throw new IllegalArgumentException("a delay is 1 or more");
        }
        server.admit(plugin);
        return add(plugin, work, retired, delay);
    }

    @Override
    public ScheduledTask runDelayed(Plugin plugin, Consumer<ScheduledTask> work, long delay) {
        return runDelayed(plugin, work, null, delay);
    }

    @Override
    public ScheduledTask runDelayed(Plugin plugin, Location location, Consumer<ScheduledTask> work, long delay) {
        return runDelayed(plugin, work, delay);
    }

    void tick() {
        if (isRetired.getAsBoolean()) {
            retire();
        }
        for (Task task : tasks) {
            if (--task.wait <= 0 && tasks.remove(task) && task.isWanted()) {
                task.work.accept(task);
            }
        }
    }

    void retire() {
        for (Task task : tasks) {
            if (tasks.remove(task) && task.retired != null && task.isWanted()) {
                task.retired.run();
            }
        }
    }

    int waiting() {
        return (int) tasks.stream().filter(task -> task.plugin != null && task.isWanted()).count();
    }

    /** Null once the entity is gone. Neither callback runs then. */
    private Task add(Plugin plugin, Consumer<ScheduledTask> work, Runnable retired, long delay) {
        if (isRetired.getAsBoolean()) {
            return null;
        }
        Task task = new Task();
        task.plugin = plugin;
        task.work = work;
        task.retired = retired;
        task.wait = delay;
        tasks.add(task);
        server.booked += plugin == null ? 0 : 1;
        return task;
    }
}
