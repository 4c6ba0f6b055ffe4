package org.nativekb.command;

import java.util.concurrent.atomic.AtomicBoolean;
import org.nativekb.bridge.RefusedException;
import org.nativekb.platform.Scheduler;

/** Runs long work off the server's threads, one job at a time. */
final class Background {
    interface Job {
        void run() throws RefusedException;
    }

    private final Scheduler scheduler;
    private final AtomicBoolean isBusy = new AtomicBoolean();

    Background(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    void run(Chat chat, Job job) throws RefusedException {
        if (isBusy.getAndSet(true)) {
            throw new RefusedException("Another calculation is still running. Try again in a moment.");
        }
        scheduler.inBackground(() -> {
            try {
                job.run();
            } catch (RefusedException refusal) {
                chat.refuse(refusal.lines());
            } finally {
                isBusy.set(false);
            }
        });
    }
}
