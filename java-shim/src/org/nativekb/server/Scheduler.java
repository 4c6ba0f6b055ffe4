package org.nativekb.server;

import org.bukkit.World;
import org.bukkit.entity.Entity;

/** Runs work on the right thread: the main one, or on Folia the one that owns an entity. */
public interface Scheduler {
    /**
     * At the next run of the tasks, which is before the entity next moves or has its velocity sent. On Folia,
     * {@code gone} runs instead if the entity goes first.
     */
    void soon(Entity entity, Runnable task, Runnable gone);

    /** The same, but from inside a task it waits for the next tick. */
    default void nextTick(Entity entity, Runnable task, Runnable gone) {
        later(entity, 1, task, gone);
    }

    /** After this many ticks, 1 or more. */
    void later(Entity entity, int ticks, Runnable task, Runnable gone);

    /** As {@link #soon}, and on Folia also after the packets that the player sends until then. */
    default void afterMoves(Entity player, Runnable task, Runnable gone) {
        soon(player, task, gone);
    }

    void globally(Runnable task);

    /** The same, but from inside a task it waits for the next tick. */
    void globallyNextTick(Runnable task);

    void inBackground(Runnable task);

    /** Whether this thread may read the entity. */
    boolean owns(Entity entity);

    /** The same, for a caller that already owns another entity. */
    boolean isNear(Entity entity);

    boolean ownsChunk(World world, int x, int z);
}
