package org.nativekb.command;

import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * NativeKB's own thread, which runs its tasks in order. Bukkit's async tasks are unordered, and only start
 * with a tick, which never comes while RCON waits.
 */
final class Worker {
    private final ScheduledThreadPoolExecutor executor =
            new ScheduledThreadPoolExecutor(1, this::newThread, new ThreadPoolExecutor.DiscardPolicy());
    private volatile Thread thread;

    Worker() {
        executor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        executor.prestartCoreThread();
    }

    boolean isThisThread() {
        return Thread.currentThread() == thread;
    }

    void run(Runnable task) {
        executor.execute(task);
    }

    void runLater(Runnable task, long delayMs) {
        executor.schedule(task, delayMs, TimeUnit.MILLISECONDS);
    }

    /** Waits for the queued tasks, and accepts no new ones. */
    void stop(long maxWaitMs) {
        executor.shutdown();
        try {
            executor.awaitTermination(maxWaitMs, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }

    private Thread newThread(Runnable work) {
        thread = new Thread(work, "NativeKB commands");
        thread.setDaemon(true);
        return thread;
    }
}
