package soak.meter;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/**
 * Splits the time of the threads that run the tick by whose code they are in. A span is the time from one change of
 * owner to the next. The meter's own work lies between the spans, and so is nobody's.
 */
public final class Meter {
    /** Whose code a method is. A RELAY is the plugin's, and passes its span on to the first method that it calls. */
    public enum Owner { SERVER, IDLE, OBSERVER, RELAY, PLUGIN }

    private static final int NO_CHANGE = -1;
    private static final int MAX_ACCOUNTS = 4096;
    /**
     * In a longer span the thread may have slept or waited for a core, so its CPU clock is read too. That is a system
     * call, which would disturb the many short spans.
     */
    private static final long SHORT_SPAN_NANOS = 50_000;
    /** WindSpigot's main thread waits for its tracker threads, so their work is a part of the tick. */
    private static final Pattern TICK_THREADS =
            Pattern.compile("Server thread|Region Scheduler Thread.*|WindSpigot Entity Tracker Thread");
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final ThreadLocal<Meter> OWN = ThreadLocal.withInitial(Meter::new);
    private static final Account[] ACCOUNTS = new Account[MAX_ACCOUNTS];
    private static int accountCount;
    private static final int SERVER = addAccount(Owner.SERVER, "main");
    private static final int TRACKER = addAccount(Owner.SERVER, "tracker");
    private static final int PARKED = addAccount(Owner.IDLE, "parked");

    private static final class Account {
        final String name;
        final boolean isPlugin;
        final boolean isRelay;
        final AtomicLong nanos = new AtomicLong();
        final AtomicLong spans = new AtomicLong();

        Account(Owner owner, String method) {
            isRelay = owner == Owner.RELAY;
            isPlugin = isRelay || owner == Owner.PLUGIN;
            name = (isPlugin ? Owner.PLUGIN : owner) + " " + method;
        }
    }

    private final boolean ticks = TICK_THREADS.matcher(Thread.currentThread().getName()).matches();
    private int current = Thread.currentThread().getName().contains("Tracker") ? TRACKER : SERVER;
    private boolean isInPlugin;
    private boolean isInRelay;
    private long spanStart = System.nanoTime();
    /** The CPU clock as last read, plus the short spans since. */
    private long cpuAtStart = THREADS.getCurrentThreadCpuTime();

    private Meter() {
    }

    /** Returns the number to give to {@link #enter}. */
    public static synchronized int addAccount(Owner owner, String method) {
        ACCOUNTS[accountCount] = new Account(owner, method);
        return accountCount++;
    }

    /** Returns what to give to {@link #leave}. Inside the plugin, time stays with the method that the server called. */
    public static int enter(int account, boolean isPlugin) {
        Meter meter = OWN.get();
        if (!meter.ticks || isPlugin && meter.isInPlugin) {
            if (meter.isInRelay) {
                meter.current = account;
                meter.isInRelay = false;
            }
            return NO_CHANGE;
        }
        int previous = meter.current;
        meter.switchTo(account, System.nanoTime());
        return previous;
    }

    public static void leave(int previous) {
        if (previous != NO_CHANGE) {
            long now = System.nanoTime();
            OWN.get().switchTo(previous, now);
        }
    }

    /** Stands in for the method of {@link LockSupport}. */
    public static void parkNanos(Object blocker, long nanos) {
        int previous = enter(PARKED, false);
        LockSupport.parkNanos(blocker, nanos);
        leave(previous);
    }

    /** The nanoseconds and the number of spans since the last call, by "OWNER method". */
    public static synchronized Map<String, long[]> take() {
        Map<String, long[]> totals = new HashMap<>();
        for (int i = 0; i < accountCount; i++) {
            Account account = ACCOUNTS[i];
            if (account.spans.get() > 0) {
                long[] total = totals.computeIfAbsent(account.name, name -> new long[2]);
                total[0] += account.nanos.getAndSet(0);
                total[1] += account.spans.getAndSet(0);
            }
        }
        return totals;
    }

    private void switchTo(int next, long now) {
        long nanos = now - spanStart;
        if (nanos < SHORT_SPAN_NANOS) {
            cpuAtStart += nanos;
        } else {
            long cpu = THREADS.getCurrentThreadCpuTime();
            nanos = Math.max(0, Math.min(nanos, cpu - cpuAtStart));
            cpuAtStart = cpu;
        }
        ACCOUNTS[current].nanos.addAndGet(nanos);
        ACCOUNTS[current].spans.incrementAndGet();
        current = next;
        isInPlugin = ACCOUNTS[next].isPlugin;
        isInRelay = ACCOUNTS[next].isRelay;
        spanStart = System.nanoTime();
    }
}
