package e2e.probe;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Measures one thread's processor time and garbage. Time that other programs take from the thread is left out. */
final class Stopwatch {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private long startBytes;
    private long startNs;

    void start() {
        startBytes = allocatedBytes();
        startNs = THREADS.getCurrentThreadCpuTime();
    }

    void stop(Samples samples) {
        long ns = THREADS.getCurrentThreadCpuTime() - startNs;
        samples.add(ns, allocatedBytes() - startBytes);
    }

    @SuppressWarnings("deprecation") // Its replacement needs Java 19.
    private static long allocatedBytes() {
        return THREADS.getThreadAllocatedBytes(Thread.currentThread().getId());
    }
}
