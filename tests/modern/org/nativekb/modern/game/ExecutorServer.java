package org.nativekb.modern.game;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import org.nativekb.family.Feature;

/** The MinecraftServer of 1.14 and later. */
public final class ExecutorServer implements Executor {
    public final Queue<Runnable> processQueue = new ConcurrentLinkedQueue<>();

    private final Executor packetQueue;

    public ExecutorServer(Executor packetQueue) {
        this.packetQueue = packetQueue;
    }

    /** Public from 1.16.5. Unlike 1.8's method of this name, it queues nothing. */
    public TickTask postToMainThread(Runnable job) {
        return new TickTask(job);
    }

    @Override
    public void execute(Runnable job) {
        if (Feature.REGIONS.isPresent()) {
            throw new UnsupportedOperationException("Folia has no main thread");
        }
        packetQueue.execute(postToMainThread(job));
    }
}
