package org.nativekb.modern.game;

public record TickTask(Runnable job) implements Runnable {
    @Override
    public void run() {
        job.run();
    }
}
