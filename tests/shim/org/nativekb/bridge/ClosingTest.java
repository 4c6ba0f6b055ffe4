package org.nativekb.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

/** Closing from one thread what another is using. AddressSanitizer sees any use of freed memory. */
class ClosingTest {
    private static final int ROUNDS = 100;

    private static Void useUntilFreed(LoadedFile file, AtomicReference<Configuration> shown, CountDownLatch begun) {
        try {
            for (Configuration view = file.open(); view != null; view = file.open()) {
                shown.set(view);
                begun.countDown();
                Loaded.assertHitIsRight(view);
                assertTrue(view.reports().profileNames().contains("p"));
                view.close();
                view.close();
            }
            return null;
        } finally {
            begun.countDown();
        }
    }

    @Test
    void aFileAndItsViewMayBeClosedFromElsewhereWhileInUse() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(3);
        try (Loaded loaded = new Loaded()) {
            for (int round = 0; round < ROUNDS; round++) {
                long before = Engine.liveHandles();
                LoadedFile file = loaded.engine.load("kb.yml", Utf8.bytes(Loaded.YAML));
                AtomicReference<Configuration> shown = new AtomicReference<>();
                CountDownLatch begun = new CountDownLatch(1);
                Callable<Void> closer = () -> {
                    begun.await();
                    file.close();
                    shown.get().close();
                    return null;
                };
                for (Future<Void> done : threads.invokeAll(
                        List.of(closer, closer, () -> useUntilFreed(file, shown, begun)))) {
                    done.get();
                }
                assertNull(file.open());
                assertEquals(before, Engine.liveHandles());
            }
        } finally {
            threads.shutdownNow();
        }
    }
}
