package org.nativekb.platform;

import java.lang.reflect.Method;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

/** Folia's schedulers. */
final class RegionScheduler implements Scheduler {
    private static final String API = "io.papermc.paper.threadedregions.scheduler.";

    private final Method schedulerOf = Reflection.method(Entity.class, "getScheduler");
    private final Method once =
            Reflection.method(API + "EntityScheduler", "run", Plugin.class, Consumer.class, Runnable.class);
    private final Method delayed = Reflection.method(API + "EntityScheduler", "runDelayed", Plugin.class,
            Consumer.class, Runnable.class, long.class);
    private final Method isOwned = Reflection.method(Server.class, "isOwnedByCurrentRegion", Entity.class);
    private final Method isChunkOwned =
            Reflection.method(Server.class, "isOwnedByCurrentRegion", World.class, int.class, int.class);
    private final Method regions = Reflection.method(Server.class, "getRegionScheduler");
    private final Method inRegion =
            Reflection.method(API + "RegionScheduler", "run", Plugin.class, Location.class, Consumer.class);
    private final Plugin plugin;

    RegionScheduler(Plugin plugin) {
        this.plugin = plugin;
    }

    @Override
    public void soon(Entity entity, Runnable task, Runnable gone) {
        if (Reflection.call(once, Reflection.call(schedulerOf, entity), plugin, ignoring(task), gone) == null) {
            gone.run();
        }
    }

    @Override
    public void later(Entity entity, int ticks, Runnable task, Runnable gone) {
        Object scheduler = Reflection.call(schedulerOf, entity);
        if (Reflection.call(delayed, scheduler, plugin, ignoring(task), gone, (long) ticks) == null) {
            gone.run();
        }
    }

    /** A player's packets wait among their tasks. A region's tasks run just before those, so they schedule last. */
    @Override
    public void afterMoves(Entity player, Runnable task, Runnable gone) {
        Reflection.call(inRegion, Reflection.call(regions, plugin.getServer()), plugin, player.getLocation(),
                ignoring(() -> soon(player, task, gone)));
    }

    @Override
    public boolean queuesPacketsAsTasks() {
        return true;
    }

    @Override
    public void globally(Runnable task) {
        runOn("GlobalRegionScheduler", "run", task);
    }

    @Override
    public void globallyNextTick(Runnable task) {
        globally(task);
    }

    @Override
    public void inBackground(Runnable task) {
        runOn("AsyncScheduler", "runNow", task);
    }

    @Override
    public boolean owns(Entity entity) {
        return (Boolean) Reflection.call(isOwned, plugin.getServer(), entity);
    }

    @Override
    public boolean isNear(Entity entity) {
        return owns(entity);
    }

    @Override
    public boolean ownsChunk(World world, int x, int z) {
        return (Boolean) Reflection.call(isChunkOwned, plugin.getServer(), world, x, z);
    }

    private void runOn(String scheduler, String method, Runnable task) {
        Reflection.call(Reflection.method(API + scheduler, method, Plugin.class, Consumer.class),
                Reflection.call(Reflection.method(Server.class, "get" + scheduler), plugin.getServer()), plugin,
                ignoring(task));
    }

    private static Consumer<Object> ignoring(Runnable task) {
        return handle -> task.run();
    }
}
