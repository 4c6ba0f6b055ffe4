package io.papermc.paper.threadedregions.scheduler;

import org.nativekb.declarations.Since;

@Since(paper = "1.20.1")
public interface ScheduledTask {
    enum CancelledState {
        CANCELLED_BY_CALLER, CANCELLED_ALREADY, RUNNING, ALREADY_EXECUTED, NEXT_RUNS_CANCELLED,
        NEXT_RUNS_CANCELLED_ALREADY
    }

    CancelledState cancel();
}
