package org.nativekb.server;

import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

final class MainThreadScheduler implements Scheduler {
    private final Plugin plugin;

    MainThreadScheduler(Plugin plugin) {
        this.plugin = plugin;
    }

    @Override
    public void soon(Entity entity, Runnable task, Runnable gone) {
        globally(task);
    }

    @Override
    public void later(Entity entity, int ticks, Runnable task, Runnable gone) {
        plugin.getServer().getScheduler().runTaskLater(plugin, task, ticks);
    }

    @Override
    public void globally(Runnable task) {
        plugin.getServer().getScheduler().runTask(plugin, task);
    }

    @Override
    public void globallyNextTick(Runnable task) {
        plugin.getServer().getScheduler().runTaskLater(plugin, task, 1);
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
    public boolean isNear(Entity entity) {
        return true;
    }

    @Override
    public boolean ownsChunk(World world, int x, int z) {
        return plugin.getServer().isPrimaryThread();
    }
}
