package org.nativekb.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

/** OutOfMemoryError at one allocation after another inside each call, in a JVM of its own with a tiny heap. */
class FullHeapTest {
    /** Small pieces to give back, then those that fill the heap. */
    private static final byte[][] BALLAST = new byte[4000][];
    private static final int SMALL_PIECES = 300;
    private static final int MAX_ATTEMPTS = 10;

    @Test
    void everyCallFailsCleanlyAndThenWorks() throws Exception {
        Process child = new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xcheck:jni", "-Xmx8m", "-XX:+UseSerialGC", "-XX:-UseTLAB", "-XX:MarkSweepDeadRatio=0", "-Xint",
                // Or reflection would generate classes in the full heap.
                "-Dsun.reflect.inflationThreshold=999999", "-Djdk.reflect.useNativeAccessorOnly=true",
                "-Dplugin.jar=" + System.getProperty("plugin.jar"), "-cp", System.getProperty("java.class.path"),
                FullHeapTest.class.getName()).redirectErrorStream(true).start();
        String output = new String(child.getInputStream().readAllBytes());
        assertEquals(0, child.waitFor(), output);
        assertFalse(output.contains("WARNING"), output);
    }

    public static void main(String[] none) throws Exception {
        try (Loaded loaded = new Loaded()) {
            long world = Native.openWorld(loaded.file.handle, Utf8.bytes("world"));
            for (NativeCall call : NativeCall.all(loaded, world)) {
                Object[] arguments = call.arguments();
                call.run(arguments);
                if (!call.method().getReturnType().isPrimitive()) {
                    starve(() -> {
                        call.freeResult(call.method().invoke(null, arguments));
                        return null;
                    });
                }
            }
            Native.closeWorld(world);
            byte[] warned = Utf8.bytes("profiles: {p: {attacker-slowdown: 1}}");
            starve(() -> {
                try (LoadedFile file = loaded.engine.load("kb.yml", warned); Configuration view = file.open()) {
                    return view.file();
                }
            });
            starve(() -> {
                try {
                    return loaded.config.profile("missing");
                } catch (InvalidInputException expected) {
                    return expected;
                }
            });
            loaded.assertIntact();
        }
    }

    private static void starve(Callable<?> task) throws Exception {
        assertFalse(runsOut(task));
        // The JVM's own threads may free something just after the heap has filled.
        for (int attempt = 1; failuresFromAFullHeap(task) == 0; attempt++) {
            assertTrue(attempt < MAX_ATTEMPTS, "the call never ran out of memory");
        }
    }

    /** Gives back a little after each failure, until the task gets through. */
    private static int failuresFromAFullHeap(Callable<?> task) throws Exception {
        Arrays.setAll(BALLAST, piece -> piece < SMALL_PIECES ? new byte[piece * piece / 4] : null);
        int pieces = SMALL_PIECES;
        for (int size = 1 << 18; size > 0; size /= 8) {
            pieces = fill(pieces, size - 1);
        }
        int failures = 0;
        while (runsOut(task)) {
            BALLAST[failures++] = null;
        }
        Arrays.fill(BALLAST, null);
        return failures;
    }

    private static int fill(int firstPiece, int size) {
        int piece = firstPiece;
        try {
            for (;; piece++) {
                BALLAST[piece] = new byte[size];
            }
        } catch (OutOfMemoryError full) {
            return piece;
        }
    }

    private static boolean runsOut(Callable<?> task) throws Exception {
        try {
            task.call();
            return false;
        } catch (OutOfMemoryError full) {
            return true;
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof OutOfMemoryError) {
                return true;
            }
            throw thrown;
        }
    }
}
