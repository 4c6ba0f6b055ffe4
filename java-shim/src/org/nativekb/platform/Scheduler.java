package org.nativekb.platform;

import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

/** Runs work on the right thread: the main one, or on Folia the one that owns an entity. */
public interface Scheduler {
    /** Paper has Folia's schedulers too, but only Folia refuses Bukkit's. */
    static Scheduler of(Plugin plugin) {
        return Reflection.type("io.papermc.paper.threadedregions.RegionizedServer") == null
                ? new MainThreadScheduler(plugin) : new RegionScheduler(plugin);
    }

    /** Returns what stops it, or null if the entity has gone. {@code gone} runs if it goes later without notice. */
    Runnable everyTick(Entity entity, Runnable task, Runnable gone);

    /** Returns what stops it, or null on Folia, where players do not share a tick. */
    Runnable everySharedTick(Runnable task);

    /** Before the entity next moves, where the server allows. */
    void soon(Entity entity, Runnable task);

    void globally(Runnable task);

    void inBackground(Runnable task);

    /** Whether this thread may read the entity. */
    boolean owns(Entity entity);

    boolean ownsChunk(World world, int x, int z);
}
