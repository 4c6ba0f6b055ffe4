package org.nativekb.command;

import java.util.concurrent.atomic.AtomicBoolean;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.platform.Scheduler;

/** Runs long work that later commands need not wait for, one job at a time. */
final class BackgroundJobs {
    private final Scheduler scheduler;
    private final AtomicBoolean isBusy = new AtomicBoolean();

    BackgroundJobs(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    void run(Chat chat, CommandQueue.Job job) throws InvalidInputException {
        if (isBusy.getAndSet(true)) {
            throw new InvalidInputException("/kb bench is still running. Wait a few seconds, then try again.");
        }
        scheduler.inBackground(() -> {
            try {
                job.run();
            } catch (InvalidInputException invalid) {
                chat.error(invalid.lines());
            } finally {
                isBusy.set(false);
            }
        });
    }
}
