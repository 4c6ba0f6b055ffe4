package org.nativekb.command;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.platform.Scheduler;

/** Runs commands one at a time, in the order given, each on the thread that it asks for. */
final class CommandQueue {
    /** Folia drops the task of a player who leaves, and the commands behind it must not wait for ever. */
    private static final long MAX_WAIT_FOR_PLAYER_MS = 5000;

    interface Job {
        void run() throws InvalidInputException;
    }

    private static final class Step {
        final Chat chat;
        final RunsOn thread;
        final Job job;

        Step(Chat chat, RunsOn thread, Job job) {
            this.chat = chat;
            this.thread = thread == RunsOn.SENDER && !(chat.sender() instanceof Player) ? RunsOn.SERVER : thread;
            this.job = job;
        }
    }

    private final Plugin plugin;
    private final Scheduler scheduler;
    private final Worker worker;
    private final Deque<Step> steps = new ArrayDeque<>();
    /** The next step to run, while it waits for its thread. */
    private Step due;
    private boolean isBusy;
    private volatile boolean isStopping;

    CommandQueue(Plugin plugin, Scheduler scheduler, Worker worker) {
        this.plugin = plugin;
        this.scheduler = scheduler;
        this.worker = worker;
    }

    /** Queues a command. It runs immediately if the queue is empty and this is the right thread. */
    void add(Chat chat, RunsOn thread, Job job) {
        synchronized (this) {
            steps.addLast(new Step(chat, thread, job));
        }
        advance();
    }

    /** A running command may call this once to add its next step, which runs before any later command. */
    synchronized void then(Chat chat, RunsOn thread, Job job) {
        steps.addFirst(new Step(chat, thread, job));
    }

    /** Blocks the server thread until all commands are done, and runs their server steps. False on timeout. */
    boolean finish(long maxWaitMs) {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(maxWaitMs);
        try {
            for (Step step = nextForServer(deadline); step != null; step = nextForServer(deadline)) {
                runIfDue(step);
            }
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
        return isIdle();
    }

    /** Finishes the queued commands, so that an edit just before /stop is saved. False on timeout. */
    boolean stop(long maxWaitMs) {
        isStopping = true;
        boolean isDone = finish(maxWaitMs);
        synchronized (this) {
            steps.clear();
        }
        return isDone;
    }

    private synchronized boolean isIdle() {
        return !isBusy && steps.isEmpty();
    }

    /** Null once there is nothing more to wait for. */
    private synchronized Step nextForServer(long deadline) throws InterruptedException {
        while (!isIdle() && deadline - System.nanoTime() > 0) {
            if (due != null && canRunHere(due)) {
                return due;
            }
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return null;
    }

    private void advance() {
        for (Step step = takeTurn(); step != null; step = takeTurn()) {
            if (!canRunHere(step)) {
                schedule(step);
            } else if (claim(step)) {
                run(step);
            }
        }
    }

    /** Null if another step is running or waiting for its thread, or the queue is empty. */
    private synchronized Step takeTurn() {
        if (isBusy || steps.isEmpty()) {
            return null;
        }
        isBusy = true;
        due = steps.remove();
        notifyAll();
        return due;
    }

    private synchronized boolean claim(Step step) {
        boolean isDue = due == step;
        due = isDue ? null : due;
        return isDue;
    }

    private synchronized void endTurn() {
        isBusy = false;
        notifyAll();
    }

    /** False for worker steps, which must queue behind the lines that the worker has yet to print. */
    private boolean canRunHere(Step step) {
        return step.thread == RunsOn.SENDER ? scheduler.owns((Player) step.chat.sender())
                : step.thread == RunsOn.SERVER && plugin.getServer().isPrimaryThread();
    }

    private void schedule(Step step) {
        Runnable task = () -> runIfDue(step);
        if (step.thread == RunsOn.WORKER) {
            worker.run(task);
            return;
        }
        if (step.thread == RunsOn.SENDER) {
            worker.runLater(() -> skipIfDue(step), isStopping ? 0 : MAX_WAIT_FOR_PLAYER_MS);
        }
        try {
            if (step.thread == RunsOn.SENDER) {
                scheduler.soon((Player) step.chat.sender(), task, () -> worker.run(() -> skipIfDue(step)));
            } else {
                scheduler.globally(task);
            }
        } catch (RuntimeException rejected) {
            // The server rejects tasks from a plugin that it is disabling. stop() runs the step.
            plugin.getLogger().log(Level.FINE, "The server rejected a task.", rejected);
        }
    }

    private void runIfDue(Step step) {
        if (claim(step)) {
            run(step);
            advance();
        }
    }

    private void skipIfDue(Step step) {
        if (claim(step)) {
            step.chat.error("The server was too busy to run the command. Try again.");
            endTurn();
            advance();
        }
    }

    private void run(Step step) {
        try {
            step.job.run();
        } catch (InvalidInputException invalid) {
            step.chat.error(invalid.lines());
        } catch (RuntimeException | Error failure) {
            // Whatever went wrong, the commands behind this one must still run.
            plugin.getLogger().log(Level.SEVERE, "Unexpected exception in a command", failure);
            step.chat.error("The command failed: " + failure + ". See the console for details.");
        } finally {
            endTurn();
        }
    }
}
