package soak.meter;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Splits the ticking threads' CPU time by whose code they run. A thread's CPU clock stands still while it sleeps or
 * waits for a core, and it is read only where the owner changes.
 */
public final class Meter {
    static final int SERVER = 0;
    static final int WITNESS = 1;
    // The plugin's: its commands, and all else that it does.
    static final int FIGHT = 2;
    static final int COMMANDS = 3;

    private static final String[] NAMES = {"server", "witness", "fight", "commands"};
    private static final int CALIBRATIONS = 2001;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final ThreadLocal<Meter> OWN = ThreadLocal.withInitial(Meter::new);
    private static final AtomicLongArray NANOS = new AtomicLongArray(NAMES.length);
    private static final AtomicLongArray SPANS = new AtomicLongArray(NAMES.length);

    private final boolean ticks = Thread.currentThread().getName().matches("Server thread|Region Scheduler Thread.*");
    private int owner = SERVER;
    private long since;

    private Meter() {
    }

    /** Returns what to give to {@link #leave}. Inside the plugin, time stays with the part that the server called. */
    public static int enter(int next) {
        Meter meter = OWN.get();
        int previous = meter.owner;
        if (previous < FIGHT || next < FIGHT) {
            meter.switchTo(next);
        }
        return previous;
    }

    public static void leave(int previous) {
        OWN.get().switchTo(previous);
    }

    /** Each owner's nanoseconds since the last call, less those of reading the clock, which are under "clock". */
    public static Map<String, Long> take() {
        long cost = clockCost();
        Map<String, Long> nanos = new HashMap<>();
        for (int owner = 0; owner < NAMES.length; owner++) {
            long clock = cost * SPANS.getAndSet(owner, 0);
            nanos.put(NAMES[owner], NANOS.getAndSet(owner, 0) - clock);
            nanos.merge("clock", clock, Long::sum);
        }
        return nanos;
    }

    private static long clockCost() {
        long[] costs = new long[CALIBRATIONS];
        Arrays.setAll(costs, i -> -THREADS.getCurrentThreadCpuTime() + THREADS.getCurrentThreadCpuTime());
        Arrays.sort(costs);
        return costs[CALIBRATIONS / 2];
    }

    private void switchTo(int next) {
        if (ticks && next != owner) {
            long now = THREADS.getCurrentThreadCpuTime();
            NANOS.addAndGet(owner, now - since);
            SPANS.incrementAndGet(owner);
            since = now;
            owner = next;
        }
    }
}
