package net.minecraft.server.v1_8_R3;

import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;

/** Up to 1.13. */
public final class MinecraftServer {
    public final Queue<Runnable> processQueue = new ConcurrentLinkedQueue<>();

    private final Executor packetQueue;

    public MinecraftServer(Executor packetQueue) {
        this.packetQueue = packetQueue;
    }

    public Future<?> postToMainThread(Runnable job) {
        CompletableFuture<?> done = new CompletableFuture<>();
        packetQueue.execute(() -> {
            job.run();
            done.complete(null);
        });
        return done;
    }
}
