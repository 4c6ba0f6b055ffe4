package org.nativekb.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.HitData;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.LoadedFile;
import org.nativekb.bridge.Profile;
import org.nativekb.host.Host;

/** Under AddressSanitizer this also shows that no configuration is freed while a thread is using it. */
class ThreadsTest {
    private static final int RELOADS = 300;

    private static LoadedFile numbered(Engine engine, int number) throws InvalidInputException {
        return engine.load("kb.yml", ("profiles: {p" + number + ": {horizontal: " + number / 128.0 + "}}\narenas: "
                + "{a: {world: w, profile: p" + number + ", region: {from: [0, 0, 0], to: [9, 9, 9]}}}")
                .getBytes(StandardCharsets.UTF_8));
    }

    /** Every hit must be wholly one file's, and never an older one's than the last. */
    private static int hitUntilTheLastFile(LiveConfig live) {
        int seen = 0;
        while (seen < RELOADS) {
            Profile profile = live.choose("w", null, 0, 1, 2).profile;
            HitData hit = new HitData(AttackKind.PLAYER);
            hit.setVictim(0, 1, 2, 0);
            assertTrue(hit.compute(profile));
            int number = (int) (hit.result(2, false) * 128);
            assertEquals("p" + number, profile.name);
            assertTrue(number >= seen);
            seen = number;
        }
        return seen;
    }

    @Test
    void hitsOnManyThreadsRunAgainstReloads(@TempDir File folder) throws Exception {
        Engine engine = Engine.start(folder, Host.pluginVersion());
        ExecutorService regions = Executors.newFixedThreadPool(4);
        try (LiveConfig live = new LiveConfig()) {
            live.replace(numbered(engine, 0));
            List<Future<Integer>> results =
                    IntStream.range(0, 4).mapToObj(i -> regions.submit(() -> hitUntilTheLastFile(live))).toList();
            for (int number = 1; number <= RELOADS; number++) {
                live.replace(numbered(engine, number));
                Thread.yield();
            }
            for (Future<Integer> result : results) {
                assertEquals(RELOADS, result.get());
            }
        } finally {
            regions.shutdownNow();
        }
    }
}
