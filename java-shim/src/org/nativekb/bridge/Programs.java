package org.nativekb.bridge;

import java.util.List;
import java.util.Objects;

/** The whole programs that the library holds: the benchmarks and the nkb command. */
public final class Programs {
    private Programs() {
    }

    /**
     * Runs the native suite on the calling thread, which takes a few seconds, and returns its table. Several threads
     * may call this at once. The engine proves that the library is loaded.
     */
    public static List<String> bench(Engine engine) {
        Objects.requireNonNull(engine);
        return Utf8.lines(Utf8.text(runBench()));
    }

    private static native byte[] runBench();

    /** Takes the program's name and its arguments. Never for a server: see program.h. */
    static native int runCommand(byte[][] words);

    /** The words that started this JVM, each ended by a zero, or none. */
    static native byte[] processWords();
}
