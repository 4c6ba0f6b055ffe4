package org.nativekb.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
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
    private Engine engine;
    private LoadedFile file;
    private Configuration config;
    private ServerHit hit;

    @BeforeEach
    void load(@TempDir File folder) throws Exception {
        engine = Engine.start(folder, Host.pluginVersion());
        file = engine.load("kb.yml", Utf8.bytes("default-profile: vanilla"));
        config = file.open();
        hit = config.hit();
        hit.setVictim(0, 64, 2, 0);
        hit.setOutgoingVelocity(Delivery.MELEE_WATCHED, 0, 1, 1);
    }

    @AfterEach
    void close() {
        config.close();
        file.close();
    }

    @Test
    void recordedHitsKeepTheirBitsThroughTheBridge() throws Exception {
        List<String> rows = Files.readAllLines(Path.of("tests/data/hits-1.8.csv"));
        for (String row : rows.subList(1, rows.size())) {
            double[] cell = Arrays.stream(row.split(",")).skip(1).mapToDouble(Double::parseDouble).toArray();
            hit.setAttacker(cell[0], cell[2], (float) cell[3]);
            hit.setAttack(AttackKind.PLAYER, (int) cell[5]);
            hit.setSprint(cell[4] == 1, false, false);
            hit.setVictim(cell[6], cell[7], cell[8], 0);
            hit.setPreviousVelocity(cell[10], cell[11], cell[12]);
            hit.setOutgoingVelocity(Delivery.MELEE_UNWATCHED, cell[13], cell[14], cell[15]);
            assertTrue(config.takeOver("world", null), row);
            double[] replacement = {hit.replacementX(), hit.replacementY(), hit.replacementZ()};
            for (int axis = 0; axis < 3; axis++) {
                assertEquals(Math.max(-3.9, Math.min(3.9, cell[13 + axis])), replacement[axis], row);
            }
        }
    }

    @Test
    void aHitAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        config.takeOver("world", null);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 10_000; i++) {
            hit.setAttacker(0, 0, i);
            config.takeOver("world", null);
        }
        assertEquals(0, (threads.getCurrentThreadAllocatedBytes() - before) / 10_000);
    }

    @Test
    void wildNumbersAreLeftToTheServer() {
        for (double wild : new double[] {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY}) {
            hit.setVictim(wild, wild, 2, wild);
            assertFalse(config.takeOver("world", null));
            assertTrue(config.record().explain().toString().contains("not a usable number"));
            Profile profile = config.choose("world", null, wild, wild, wild).profile;
            assertFalse(config.isBuffered(profile, Integer.MAX_VALUE, Integer.MIN_VALUE));
        }
    }

    @Test
    void aClosedConfigurationThrows() {
        config.takeOver("world", null);
        config.close();
        assertThrows(IllegalStateException.class, () -> config.takeOver("world", null));
        assertThrows(IllegalStateException.class, config.reports()::list);
    }

    @Test
    void anotherThreadCanNeitherUseNorFreeIt() throws Exception {
        assertInstanceOf(IllegalStateException.class, assertThrows(ExecutionException.class,
                () -> CompletableFuture.supplyAsync(() -> config.takeOver("world", null)).get()).getCause());
        CompletableFuture.runAsync(config::close).get();
        assertTrue(config.takeOver("world", null));
    }

    @Test
    void aViewKeepsItsFileAlive() {
        file.close();
        file.close();
        assertTrue(config.takeOver("world", "MMC"));
        config.close();
        assertNull(file.open());
    }

    @Test
    void endlessWorldNamesAreForgottenInTime() {
        for (int match = 0; match < 3000; match++) {
            assertTrue(config.takeOver("duel" + match, "deleted"));
        }
        assertEquals(List.of(), config.reports().unmatchedArenas(Collections.nCopies(1000, "world")));
    }

    @Test
    void badArgumentsThrow(@TempDir File folder) {
        assertThrows(NullPointerException.class, () -> engine.load("kb.yml", null));
        assertThrows(IllegalArgumentException.class, () -> Library.explainHit(new byte[3]));
        assertThrows(IllegalArgumentException.class, () -> Library.hitAddress(null));
        assertThrows(IllegalArgumentException.class, () -> Library.hitAddress(ByteBuffer.allocate(1000)));
        assertThrows(IllegalArgumentException.class, () -> Library.hitAddress(ByteBuffer.allocateDirect(8)));
        assertThrows(LibraryException.class, () -> Engine.start(folder, "0.0"));
    }
}
