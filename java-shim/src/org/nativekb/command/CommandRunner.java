package org.nativekb.command;

import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Level;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.server.Scheduler;

/** Runs commands as one chain, in the order given. Each step of a command runs on the thread that it asks for. */
final class CommandRunner {
    /** Folia drops the task of a player who leaves, and the commands behind it must not wait for ever. */
    private static final long MAX_WAIT_FOR_PLAYER_MS = 5000;
    private static final CompletableFuture<Void> DONE = CompletableFuture.completedFuture(null);

    interface Step {
        void run() throws InvalidInputException;
    }

    /** One of the threads that a step can ask for. */
    final class StepThread {
        private final BiFunction<Chat, Runnable, CompletableFuture<Void>> start;

        private StepThread(BiFunction<Chat, Runnable, CompletableFuture<Void>> start) {
            this.start = start;
        }

        /** Adds a command. It runs at once if no other is waiting and this is the right thread. */
        void add(Chat chat, Step first) {
            // Holds the command back until it is in the chain, and the lock is free.
            CompletableFuture<Void> added = new CompletableFuture<>();
            synchronized (CommandRunner.this) {
                last = CompletableFuture.allOf(last, added).exceptionally(unreported -> null)
                        .thenCompose(ready -> run(chat, first)).exceptionally(failure -> report(chat, failure));
            }
            added.complete(null);
        }

        /** A running step may call this once. The next step comes before any later command. */
        void then(Step step) {
            next = chat -> run(chat, step);
        }

        private CompletableFuture<Void> run(Chat chat, Step step) {
            next = unused -> DONE;
            return start.apply(chat, () -> runUnchecked(step)).thenCompose(done -> next.apply(chat));
        }
    }

    /** NativeKB's own thread, which may not touch the game. For file access and all slow work. */
    final StepThread worker = new StepThread(this::onWorker);

    /** The server's thread; on Folia, any of them. Only for quick work, such as looking up a player. */
    final StepThread server = new StepThread(this::onServer);

    /** The thread that may read and change the sender, if that is a player. Otherwise the server's. */
    final StepThread sender = new StepThread(this::onSender);

    private final Plugin plugin;
    private final Scheduler scheduler;
    /** Bukkit's async tasks are unordered, and only start with a tick, which never comes while RCON waits. */
    private final ScheduledThreadPoolExecutor executor =
            new ScheduledThreadPoolExecutor(1, this::newThread, new ThreadPoolExecutor.DiscardPolicy());
    /** A task of the server's takes these, or {@link #finish} does while it holds up the server. */
    private final BlockingQueue<Runnable> serverSteps = new LinkedBlockingQueue<>();
    private volatile Thread workerThread;
    private volatile CompletableFuture<Void> last = DONE;
    /** Only one step runs at a time, and the chain orders what they write. */
    private Function<Chat, CompletableFuture<Void>> next;

    CommandRunner(Plugin plugin, Scheduler scheduler) {
        this.plugin = plugin;
        this.scheduler = scheduler;
        executor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    /** For work that is not a step, such as printing. It keeps its order with all that the worker does. */
    void runOnWorker(Runnable task) {
        if (Thread.currentThread() == workerThread) {
            task.run();
        } else {
            executor.execute(task);
        }
    }

    /** Books a task with the server, which throws if it has begun to disable the plugin. The task is then dropped. */
    void unlessDisabled(Runnable booking) {
        try {
            booking.run();
        } catch (RuntimeException refusal) {
            if (plugin.isEnabled()) {
                throw refusal;
            }
        }
    }

    /** Blocks the server's thread until all commands are done, and runs their server steps. False on timeout. */
    boolean finish(long maxWaitMs) {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(maxWaitMs);
        CompletableFuture<Void> all = last;
        all.thenRun(() -> serverSteps.add(() -> { }));
        try {
            Runnable step;
            do {
                step = serverSteps.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                if (step != null) {
                    step.run();
                }
            } while (step != null && !all.isDone());
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
        return all.isDone();
    }

    /** Waits for what the worker has begun or has yet to print, and drops all else. */
    void stop(long maxWaitMs) {
        executor.shutdown();
        try {
            executor.awaitTermination(maxWaitMs, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }

    /** Tells the sender why a command ended early. Returns null, for a chain to go on with. */
    Void report(Chat chat, Throwable thrown) {
        Throwable failure = thrown instanceof CompletionException ? thrown.getCause() : thrown;
        if (failure instanceof InvalidInputException) {
            chat.error(((InvalidInputException) failure).lines());
        } else {
            plugin.getLogger().log(Level.SEVERE, "Unexpected exception in a command", failure);
            chat.error("The command failed: " + failure + ". See the console for details.");
        }
        return null;
    }

    private static void runUnchecked(Step step) {
        try {
            step.run();
        } catch (InvalidInputException invalid) {
            throw new CompletionException(invalid);
        }
    }

    /** Also from the worker, a step goes behind the lines that it has yet to print. */
    private CompletableFuture<Void> onWorker(Chat chat, Runnable step) {
        return CompletableFuture.runAsync(step, executor);
    }

    private CompletableFuture<Void> onServer(Chat chat, Runnable step) {
        return CompletableFuture.runAsync(step, plugin.getServer().isPrimaryThread() ? Runnable::run : task -> {
            serverSteps.add(task);
            unlessDisabled(() -> scheduler.globally(() -> drain(serverSteps, Runnable::run)));
        });
    }

    /** Also takes what other threads add meanwhile. */
    static <T> void drain(Queue<T> queue, Consumer<T> action) {
        for (T item = queue.poll(); item != null; item = queue.poll()) {
            action.accept(item);
        }
    }

    private CompletableFuture<Void> onSender(Chat chat, Runnable step) {
        if (!(chat.sender() instanceof Player)) {
            return onServer(chat, step);
        }
        Player player = (Player) chat.sender();
        if (scheduler.owns(player)) {
            return CompletableFuture.runAsync(step, Runnable::run);
        }
        // Several threads are offered the turn. Only the first may complete it, because completing runs the step.
        CompletableFuture<Void> turn = new CompletableFuture<>();
        CompletableFuture<Void> done = turn.thenRun(step);
        AtomicBoolean isTaken = new AtomicBoolean();
        Runnable giveUp = () -> {
            if (!isTaken.getAndSet(true)) {
                turn.completeExceptionally(
                        new InvalidInputException("The server was too busy to run the command. Try again."));
            }
        };
        Runnable attempt = () -> {
            if (scheduler.owns(player) && !isTaken.getAndSet(true)) {
                turn.complete(null);
            } else if (!plugin.isEnabled()) {
                giveUp.run();
            }
        };
        executor.schedule(giveUp, MAX_WAIT_FOR_PLAYER_MS, TimeUnit.MILLISECONDS);
        onServer(chat, attempt);
        unlessDisabled(() -> scheduler.soon(player, attempt, () -> runOnWorker(giveUp)));
        return done;
    }

    private Thread newThread(Runnable work) {
        workerThread = new Thread(work, "NativeKB commands");
        workerThread.setDaemon(true);
        return workerThread;
    }
}
