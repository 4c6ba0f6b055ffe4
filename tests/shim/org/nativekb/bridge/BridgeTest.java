package org.nativekb.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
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
import org.nativekb.host.Host;
import org.nativekb.loader.LibraryException;

class BridgeTest {
    private Engine engine;
    private LoadedFile file;
    private Configuration config;
    private Profile vanilla;
    private final HitData hit = Loaded.newHit();

    @BeforeEach
    void load(@TempDir File folder) throws Exception {
        engine = Engine.start(folder, Host.pluginVersion());
        file = engine.load("kb.yml", Utf8.bytes("default-profile: vanilla"));
        config = file.open();
        vanilla = config.profile("vanilla");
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
            hit.setAttacker(cell[0], cell[1], cell[2], (float) cell[3]);
            hit.setWeapon((int) cell[5], 0, false);
            hit.setSprint(cell[4] == 1, false, false, 0);
            hit.setVictim(cell[6], cell[7], cell[8], 0);
            hit.setPreviousVelocity(cell[10], cell[11], cell[12]);
            assertTrue(hit.compute(vanilla), row);
            for (int axis = 0; axis < 3; axis++) {
                assertEquals(Math.max(-3.9, Math.min(3.9, cell[13 + axis])), hit.result(axis, false), row);
            }
        }
    }

    @Test
    void wildNumbersAreLeftToTheServer() {
        for (double wild : new double[] {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY}) {
            hit.setVictim(wild, wild, 2, 0);
            assertFalse(hit.compute(config.choose("world", null, wild, wild, wild).profile));
            assertEquals(0, hit.recordingRow(vanilla).length);
        }
    }

    @Test
    void aClosedConfigurationThrowsAndItsProfilesLiveOn() {
        config.close();
        file.close();
        assertThrows(IllegalStateException.class, () -> config.choose("world", null, 0, 0, 0));
        assertThrows(IllegalStateException.class, config.reports()::list);
        assertTrue(hit.compute(vanilla));
    }

    @Test
    void anotherThreadCanNeitherUseNorFreeIt() throws Exception {
        assertInstanceOf(IllegalStateException.class, assertThrows(ExecutionException.class,
                () -> CompletableFuture.supplyAsync(() -> config.choose("world", null, 0, 0, 0)).get()).getCause());
        CompletableFuture.runAsync(config::close).get();
        assertEquals(vanilla, config.choose("world", null, 0, 0, 0).profile);
    }

    @Test
    void aViewKeepsItsFileAlive() {
        file.close();
        file.close();
        assertEquals("mmc", config.choose("world", "MMC", 0, 0, 0).profile.name);
        config.close();
        assertNull(file.open());
    }

    @Test
    void endlessWorldNamesAreForgottenInTime() {
        long before = Engine.liveHandles();
        for (int match = 0; match < 3000; match++) {
            assertEquals(vanilla, config.choose("duel" + match, "deleted", 0, 0, 0).profile);
        }
        assertTrue(Engine.liveHandles() - before <= 1024);
        assertEquals(List.of(), config.reports().unmatchedArenas(Collections.nCopies(1000, "world")));
    }

    @Test
    void badArgumentsThrow(@TempDir File folder) {
        assertThrows(NullPointerException.class, () -> engine.load("kb.yml", null));
        assertThrows(LibraryException.class, () -> Engine.start(folder, "0.0"));
    }
}
