package e2e.probe;

import java.util.Arrays;

/** A stopwatch's readings. Adding one makes no garbage, once the arrays have grown. */
final class Samples {
    private long[] ns = new long[1];
    private long[] bytes = new long[1];
    private int count;

    synchronized void add(long newNs, long newBytes) {
        if (count == ns.length) {
            ns = Arrays.copyOf(ns, 2 * count);
            bytes = Arrays.copyOf(bytes, 2 * count);
        }
        ns[count] = newNs;
        bytes[count++] = newBytes;
    }

    /** Returns the readings as JSON, and forgets them. */
    synchronized String take() {
        String json = "{\"ns\":" + Arrays.toString(Arrays.copyOf(ns, count))
                + ",\"bytes\":" + Arrays.toString(Arrays.copyOf(bytes, count)) + "}";
        count = 0;
        return json;
    }
}
