package org.nativekb;

import static java.util.Map.entry;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The scenarios recorded on Paper 1.21.4. */
class ModernTraceTest extends FamilyHosted {
    /** The first packet under the custom profile, by scenario. All others stay as recorded. */
    private static final Map<String, String> REPLACED = Map.ofEntries(entry("plain", CUSTOM_PLAIN),
            entry("sprint", CUSTOM_SPRINT), entry("uncharged", CUSTOM_PLAIN),
            entry("uncharged-enchanted", CUSTOM_SPRINT), entry("in-window-weaker", "-10000,2000,0"),
            entry("in-window-stronger", "-10000,2000,0"), entry("netherite", "0,6000,10800"),
            entry("full-resistance", "0,-627,0"), entry("arrow", CUSTOM_PLAIN), entry("arrow-punch", "44,2800,19599"),
            entry("trident", CUSTOM_PLAIN), entry("mace", CUSTOM_PLAIN), entry("other-plugin-inside", CUSTOM_PLAIN),
            entry("other-plugin-after", CUSTOM_PLAIN), entry("mob-attacker", CUSTOM_PLAIN));

    static List<Trace> traces() throws IOException {
        return Trace.readUntouched("events-1.21.txt");
    }

    static List<Trace> coveredTraces() throws IOException {
        return traces().stream().filter(trace -> REPLACED.containsKey(nameOf(trace))).toList();
    }

    private static String nameOf(Trace trace) {
        return trace.title.split(":")[0];
    }

    @Test
    void everyScenarioIsRead() throws IOException {
        assertEquals(25, traces().size());
    }

    @ParameterizedTest
    @MethodSource("traces")
    void theShippedFileChangesNothing(Trace trace) {
        host.enable();
        assertReplayGives(ModernTrace.recordedPackets(trace), trace);
    }

    @ParameterizedTest
    @MethodSource("coveredTraces")
    void modernGivesTheRecordedPacketsWithoutTheServersPush(Trace trace) {
        host.enable("default-profile: modern");
        trace.pushesToLose = 1;
        assertReplayGives(ModernTrace.recordedPackets(trace), trace);
    }

    @ParameterizedTest
    @MethodSource("traces")
    void aProfileReplacesOnlyWhatIsItsOwn(Trace trace) {
        host.enable(CUSTOM);
        List<String> expected = new ArrayList<>(ModernTrace.recordedPackets(trace));
        if ("snowball".equals(nameOf(trace))) {
            expected.add(CUSTOM_PLAIN);
        } else if (REPLACED.containsKey(nameOf(trace))) {
            expected.set(0, REPLACED.get(nameOf(trace)));
        }
        assertReplayGives(expected, trace);
        // Where the packets stay the server's, a plain hit shows that the profile was active.
        assertEquals(List.of(CUSTOM_PLAIN), host.hit(host.join(0), host.join(2)));
    }

    @Test
    void aMobGetsTheProfilesVelocity() throws IOException {
        host.enable(CUSTOM);
        ModernTrace replay = new ModernTrace(host, attacker, victim,
                traces().stream().filter(trace -> "mob-victim".equals(nameOf(trace))).findAny().orElseThrow());
        replay.replay();
        assertEquals(2.25, replay.cast.get("zombie").velocity.getZ(), 1e-6);
    }

    private void assertReplayGives(List<String> expected, Trace trace) {
        new ModernTrace(host, attacker, victim, trace).replay();
        TraceTest.assertPackets(expected.stream().map("V "::concat).toList(),
                victim.packets.stream().map("V "::concat).toList());
    }
}
