import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.DoubleSupplier;

/** Times cases as nkb-bench does, after a warm-up long enough for the JIT, and counts what they allocate. */
final class Harness {
    private static final int REPEATS = 21;
    private static final long WARM_UP_NS = 1_000_000_000L;
    private static final long REPEAT_NS = 20_000_000L;

    private static volatile double sink;

    private static final class Case {
        String name;
        int items;
        DoubleSupplier work;
        long calls;
        long bytes;
        final double[] samples = new double[REPEATS];
    }

    private final List<Case> cases = new ArrayList<>();
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** The work returns something of its results, so that they must be computed. */
    void add(String name, int items, DoubleSupplier work) {
        Case added = new Case();
        added.name = name;
        added.items = items;
        added.work = work;
        cases.add(added);
    }

    String measureAsJson() {
        cases.forEach(this::warmUp);
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            for (Case timed : cases) {
                long before = allocatedBytes();
                timed.samples[repeat] = (double) time(timed, timed.calls) / (timed.calls * timed.items);
                timed.bytes += allocatedBytes() - before;
            }
        }
        StringJoiner json = new StringJoiner(", ", "{", "}");
        cases.forEach(timed -> json.add(describe(timed)));
        return json.toString();
    }

    @SuppressWarnings("deprecation") // Its replacement needs Java 19.
    private long allocatedBytes() {
        return threads.getThreadAllocatedBytes(Thread.currentThread().getId());
    }

    private void warmUp(Case timed) {
        long elapsed = 0;
        long calls = 0;
        for (; elapsed < WARM_UP_NS; calls++) {
            elapsed += time(timed, 1);
        }
        timed.calls = 1 + calls * REPEAT_NS / elapsed;
    }

    private long time(Case timed, long calls) {
        long start = threads.getCurrentThreadCpuTime();
        for (long i = 0; i < calls; i++) {
            sink = timed.work.getAsDouble();
        }
        return threads.getCurrentThreadCpuTime() - start;
    }

    private static String describe(Case timed) {
        double[] sorted = timed.samples;
        Arrays.sort(sorted);
        double median = sorted[REPEATS / 2];
        return String.format(Locale.ROOT, "\"%s\": {\"median_ns\": %f, \"spread\": %f, \"allocated_bytes\": %.3f}",
                timed.name, median, (sorted[3 * REPEATS / 4] - sorted[REPEATS / 4]) / median,
                (double) timed.bytes / (REPEATS * timed.calls * timed.items));
    }
}
