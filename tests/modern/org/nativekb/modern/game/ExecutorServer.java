package org.nativekb.modern.game;

import java.util.concurrent.Executor;

/** The MinecraftServer of 1.14 and later. */
public final class ExecutorServer implements Executor {
    private final Executor packetQueue;

    public ExecutorServer(Executor packetQueue) {
        this.packetQueue = packetQueue;
    }

    @Override
    public void execute(Runnable job) {
        packetQueue.execute(job);
    }
}
