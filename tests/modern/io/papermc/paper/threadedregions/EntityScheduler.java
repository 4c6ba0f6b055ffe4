package io.papermc.paper.threadedregions;

/** It is on the call stack of an entity's tasks, and on Folia of a player's packets too. */
public final class EntityScheduler {
    private EntityScheduler() {
    }

    public static void executeTick(Runnable tasks) {
        tasks.run();
    }
}
