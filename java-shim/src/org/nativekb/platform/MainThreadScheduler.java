package org.nativekb.platform;

import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

final class MainThreadScheduler implements Scheduler {
    private final Plugin plugin;

    MainThreadScheduler(Plugin plugin) {
        this.plugin = plugin;
    }

    @Override
    public Runnable everyTick(Entity entity, Runnable task, Runnable gone) {
        return everySharedTick(task);
    }

    @Override
    public Runnable everySharedTick(Runnable task) {
        return plugin.getServer().getScheduler().runTaskTimer(plugin, task, 1, 1)::cancel;
    }

    @Override
    public void soon(Entity entity, Runnable task) {
        globally(task);
    }

    @Override
    public void globally(Runnable task) {
        plugin.getServer().getScheduler().runTask(plugin, task);
    }

    @Override
    public void inBackground(Runnable task) {
        plugin.getServer().getScheduler().runTaskAsynchronously(plugin, task);
    }

    @Override
    public boolean owns(Entity entity) {
        return plugin.getServer().isPrimaryThread();
    }

    @Override
    public boolean ownsChunk(World world, int x, int z) {
        return plugin.getServer().isPrimaryThread();
    }
}
