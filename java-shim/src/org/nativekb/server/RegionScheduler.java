package org.nativekb.server;

import io.papermc.paper.threadedregions.scheduler.ScheduledTask;
import java.util.function.Consumer;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

/** Folia's schedulers. Paper has them too, but only Folia refuses Bukkit's. */
final class RegionScheduler implements Scheduler {
    private final Plugin plugin;

    RegionScheduler(Plugin plugin) {
        this.plugin = plugin;
    }

    @Override
    public void soon(Entity entity, Runnable task, Runnable gone) {
        later(entity, 1, task, gone);
    }

    @Override
    public void later(Entity entity, int ticks, Runnable task, Runnable gone) {
        if (entity.getScheduler().runDelayed(plugin, ignoringHandle(task), gone, ticks) == null) {
            gone.run();
        }
    }

    @Override
    public void afterMoves(Entity player, Runnable task, Runnable gone) {
        beforePackets(player, () -> soon(player, task, gone));
    }

    /** A player's packets wait among their tasks. This runs just before those, so what it schedules comes last. */
    void beforePackets(Entity player, Runnable task) {
        plugin.getServer().getRegionScheduler().run(plugin, player.getLocation(), ignoringHandle(task));
    }

    @Override
    public void globally(Runnable task) {
        plugin.getServer().getGlobalRegionScheduler().run(plugin, ignoringHandle(task));
    }

    @Override
    public void globallyNextTick(Runnable task) {
        globally(task);
    }

    @Override
    public void inBackground(Runnable task) {
        plugin.getServer().getAsyncScheduler().runNow(plugin, ignoringHandle(task));
    }

    @Override
    public boolean owns(Entity entity) {
        return plugin.getServer().isOwnedByCurrentRegion(entity);
    }

    @Override
    public boolean isNear(Entity entity) {
        return owns(entity);
    }

    @Override
    public boolean ownsChunk(World world, int x, int z) {
        return plugin.getServer().isOwnedByCurrentRegion(world, x, z);
    }

    private static Consumer<ScheduledTask> ignoringHandle(Runnable task) {
        return handle -> task.run();
    }
}
