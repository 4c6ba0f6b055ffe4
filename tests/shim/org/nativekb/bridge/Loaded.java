package org.nativekb.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import org.nativekb.host.Host;
import org.nativekb.loader.LibraryException;

/** A loaded file and a view of it, after one hit. Closing it checks that no handle is left over. */
final class Loaded implements AutoCloseable {
    static final File FOLDER = new File(System.getProperty("java.io.tmpdir"));
    static final String YAML = "default-profile: p\nprofiles:\n  p: {horizontal: 0.5, attack-buffer: 1}\narenas:\n"
            + "  a: {world: 'w*', profile: mmc, region: {from: [50, 0, 50], to: [99, 99, 99]}}\n"
            + "rules:\n  - {kit: [k, 'p*'], item: stick, placeholder: '%p%', equals: p, profile: mmc}\n";

    private final long handlesBefore = Engine.liveHandles();

    final Engine engine;
    final LoadedFile file;
    final Configuration config;

    Loaded() throws LibraryException, InvalidInputException {
        engine = Engine.start(FOLDER, Host.pluginVersion());
        file = engine.load("kb.yml", Utf8.bytes(YAML));
        config = file.open();
        assertHitIsRight(config);
    }

    /** On a victim two blocks ahead. */
    static HitData newHit() {
        HitData hit = new HitData(AttackKind.PLAYER);
        hit.setVictim(0, 64, 2, 0);
        return hit;
    }

    static void assertHitIsRight(Configuration view) {
        HitData hit = newHit();
        assertTrue(hit.compute(view.choose("world", null, 0, 64, 2).profile));
        assertEquals(0.5, hit.result(2, false));
    }

    /** Shows that the file's native memory is as it was, through a new view. */
    void assertIntact() {
        try (Configuration view = file.open()) {
            assertHitIsRight(view);
        }
    }

    @Override
    public void close() {
        config.close();
        file.close();
        assertEquals(handlesBefore, Engine.liveHandles());
    }
}
