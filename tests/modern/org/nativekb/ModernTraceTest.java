package org.nativekb;

import static java.util.Map.entry;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.nativekb.HostedTest.CUSTOM;
import static org.nativekb.HostedTest.CUSTOM_PLAIN;
import static org.nativekb.HostedTest.CUSTOM_SPRINT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nativekb.host.Host;

/** Runs with a modern server's classes on the class path, which is how the plugin tells the two apart. */
class ModernTraceTest {
    /** The first packet under the custom profile, by scenario. All others stay as recorded. */
    private static final Map<String, String> REPLACED = Map.ofEntries(entry("plain", CUSTOM_PLAIN),
            entry("sprint", CUSTOM_SPRINT), entry("uncharged", CUSTOM_PLAIN),
            entry("uncharged-enchanted", CUSTOM_SPRINT), entry("in-window-weaker", "-10000,2000,0"),
            entry("in-window-stronger", "-10000,2000,0"), entry("netherite", "0,6000,10800"),
            entry("full-resistance", "0,-627,0"), entry("arrow", CUSTOM_PLAIN), entry("arrow-punch", "44,2800,19599"),
            entry("trident", CUSTOM_PLAIN), entry("mace", CUSTOM_PLAIN), entry("other-plugin-inside", CUSTOM_PLAIN),
            entry("other-plugin-after", CUSTOM_PLAIN), entry("mob-attacker", CUSTOM_PLAIN));

    private Host host;

    @BeforeEach
    void start(@TempDir Path folder) {
        host = new Host(folder);
    }

    @AfterEach
    void stop() {
        host.close();
    }

    static List<Trace> traces() throws IOException {
        return Trace.readUntouched("events-1.21.txt");
    }

    private ModernTrace replayed(String name) throws IOException {
        ModernTrace replay = new ModernTrace(host,
                traces().stream().filter(trace -> trace.title.startsWith(name + ":")).findFirst().orElseThrow());
        replay.replay();
        return replay;
    }

    @Test
    void everyScenarioIsRead() throws IOException {
        assertEquals(25, traces().size());
    }

    @ParameterizedTest
    @MethodSource("traces")
    void theShippedFileChangesNothing(Trace trace) {
        host.enable();
        assertPackets(ModernTrace.recordedPackets(trace), new ModernTrace(host, trace).replay());
    }

    @ParameterizedTest
    @MethodSource("traces")
    void modernGivesTheServersPackets(Trace trace) {
        host.enable("default-profile: modern");
        assertPackets(ModernTrace.recordedPackets(trace), new ModernTrace(host, trace).replay());
    }

    @ParameterizedTest
    @MethodSource("traces")
    void aProfileReplacesOnlyWhatIsItsOwn(Trace trace) {
        host.enable(CUSTOM);
        List<String> expected = new ArrayList<>(ModernTrace.recordedPackets(trace));
        String replaced = REPLACED.get(trace.title.split(":")[0]);
        if (trace.title.startsWith("snowball")) {
            // This host has no knockback event, and servers of that kind let a snowball push.
            expected.add(CUSTOM_PLAIN);
        } else if (replaced != null) {
            expected.set(0, replaced);
        }
        assertPackets(expected, new ModernTrace(host, trace).replay());
    }

    @Test
    void aMobGetsTheProfilesVelocity() throws IOException {
        host.enable(CUSTOM);
        assertEquals(2.25, replayed("mob-victim").cast.get("zombie").velocity.getZ(), 1e-6);
    }

    private static void assertPackets(List<String> expected, List<String> actual) {
        TraceTest.assertPackets(expected.stream().map("V "::concat).toList(),
                actual.stream().map("V "::concat).toList());
    }
}
