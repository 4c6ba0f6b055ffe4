import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.DoubleSupplier;

/** Times a case as nkb-bench does, after a warm-up long enough for the JIT. */
final class Harness {
    private static final int REPEATS = 21;
    private static final long WARM_UP_NS = 1_000_000_000L;
    private static final long REPEAT_NS = 20_000_000L;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private static volatile double sink;

    private Harness() {
    }

    /** The work returns something of its results, so that they must be computed. */
    static String measureAsJson(int items, DoubleSupplier work) {
        long calls = warmUp(work);
        double[] samples = new double[REPEATS];
        Arrays.setAll(samples, repeat -> (double) time(work, calls) / (calls * items));
        Arrays.sort(samples);
        double median = samples[REPEATS / 2];
        return String.format(Locale.ROOT, "{\"median_ns\": %f, \"spread\": %f}", median,
                (samples[3 * REPEATS / 4] - samples[REPEATS / 4]) / median);
    }

    /** Returns how many calls fill one repeat. */
    private static long warmUp(DoubleSupplier work) {
        long elapsed = 0;
        long calls = 0;
        for (; elapsed < WARM_UP_NS; calls++) {
            elapsed += time(work, 1);
        }
        return 1 + calls * REPEAT_NS / elapsed;
    }

    private static long time(DoubleSupplier work, long calls) {
        long start = THREADS.getCurrentThreadCpuTime();
        for (long i = 0; i < calls; i++) {
            sink = work.getAsDouble();
        }
        return THREADS.getCurrentThreadCpuTime() - start;
    }
}
