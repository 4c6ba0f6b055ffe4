package org.nativekb.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nativekb.bridge.ServerHit.Delivery;
import org.nativekb.host.Host;
import org.nativekb.loader.LibraryException;

class BridgeTest {
    private Configuration config;
    private ServerHit hit;

    @BeforeEach
    void load(@TempDir File folder) throws Exception {
        config = Engine.start(folder, Host.pluginVersion()).load("kb.yml", Utf8.bytes("default-profile: vanilla"));
        hit = config.hit();
        hit.setVictim(0, 64, 2);
        hit.setOutgoingVelocity(Delivery.MELEE_WATCHED, 0, 1, 1);
    }

    @AfterEach
    void close() {
        config.close();
    }

    @Test
    void recordedHitsKeepTheirBitsThroughTheBridge() throws Exception {
        List<String> rows = Files.readAllLines(Path.of("tests/data/hits-1.8.csv"));
        for (String row : rows.subList(1, rows.size())) {
            double[] cell = Arrays.stream(row.split(",")).skip(1).mapToDouble(Double::parseDouble).toArray();
            hit.setAttacker(cell[0], cell[2], (float) cell[3]);
            hit.setStrength((int) cell[5], cell[4] == 1, false);
            hit.setVictim(cell[6], cell[7], cell[8]);
            hit.setPreviousVelocity(cell[10], cell[11], cell[12]);
            hit.setOutgoingVelocity(Delivery.MELEE_UNWATCHED, cell[13], cell[14], cell[15]);
            assertTrue(config.takeOver("world"), row);
            double[] replacement = {hit.replacementX(), hit.replacementY(), hit.replacementZ()};
            for (int axis = 0; axis < 3; axis++) {
                assertEquals(Math.max(-3.9, Math.min(3.9, cell[13 + axis])), replacement[axis], row);
            }
        }
    }

    @Test
    void aHitAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        config.takeOver("world");
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 10_000; i++) {
            hit.setAttacker(0, 0, i);
            config.takeOver("world");
        }
        assertEquals(0, (threads.getCurrentThreadAllocatedBytes() - before) / 10_000);
    }

    @Test
    void wildNumbersAreLeftToTheServer() {
        for (double wild : new double[] {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY}) {
            hit.setVictim(wild, wild, 2);
            assertFalse(config.takeOver("world"));
            assertFalse(config.isBuffered("world", wild, wild, wild, Integer.MAX_VALUE, Integer.MIN_VALUE));
        }
    }

    @Test
    void aClosedConfigurationThrows() {
        config.takeOver("world");
        config.close();
        assertThrows(IllegalStateException.class, () -> config.takeOver("world"));
        assertThrows(IllegalStateException.class, config::list);
    }

    @Test
    void anotherThreadCanNeitherUseNorFreeIt() throws Exception {
        assertInstanceOf(IllegalStateException.class, assertThrows(ExecutionException.class,
                () -> CompletableFuture.supplyAsync(() -> config.takeOver("world")).get()).getCause());
        CompletableFuture.runAsync(config::close).get();
        assertTrue(config.takeOver("world"));
    }

    @Test
    void aForgottenWorldIsMatchedAgain() {
        config.takeOver("world");
        config.forgetWorld("world");
        config.forgetWorld("world");
        assertTrue(config.takeOver("world"));
        assertEquals(List.of(), config.unmatchedArenas(Collections.nCopies(1000, "world")));
    }

    @Test
    void badArgumentsThrow(@TempDir File folder) {
        assertThrows(NullPointerException.class, () -> new Configuration("kb.yml", null));
        assertThrows(IllegalArgumentException.class, () -> Library.hitAddress(null));
        assertThrows(IllegalArgumentException.class, () -> Library.hitAddress(ByteBuffer.allocate(1000)));
        assertThrows(IllegalArgumentException.class, () -> Library.hitAddress(ByteBuffer.allocateDirect(8)));
        assertThrows(LibraryException.class, () -> Engine.start(folder, "0.0"));
    }
}
