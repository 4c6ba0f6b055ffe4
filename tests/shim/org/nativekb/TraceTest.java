package org.nativekb;

import static java.util.Map.entry;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nativekb.host.Bot;

class TraceTest extends HostedTest {
    /** The first packets that the custom profile replaces, by the start of a title. All others stay as recorded. */
    private static final Map<String, List<String>> REPLACED = Map.ofEntries(
            entry("Plain hit", List.of(CUSTOM_PLAIN)),
            entry("Sprint hit", List.of(CUSTOM_SPRINT)),
            entry("Two hits 11 ticks apart", List.of(CUSTOM_SPRINT, CUSTOM_PLAIN)),
            entry("Weaker hit", List.of(CUSTOM_PLAIN)),
            entry("Stronger hit", List.of(CUSTOM_PLAIN)),
            entry("Damage set to 0", List.of(CUSTOM_PLAIN)),
            entry("Victim blocking", List.of(CUSTOM_PLAIN)),
            entry("Two attackers", List.of(CUSTOM_PLAIN)),
            entry("Other plugin calls setVelocity", List.of(CUSTOM_PLAIN)),
            entry("Other plugin calls V.damage(1, A) while A sprints$", List.of(CUSTOM_PLAIN)),
            entry("Arrow from", List.of(CUSTOM_PLAIN)),
            entry("Arrow, Punch II", List.of("0,2800,19600")),
            entry("Snowball", List.of(CUSTOM_PLAIN)),
            entry("Egg", List.of(CUSTOM_PLAIN)),
            entry("Rod", List.of(CUSTOM_PLAIN)),
            entry("Thorns", List.of(CUSTOM_PLAIN)),
            entry("Click one tick early, no buffer", List.of(CUSTOM_PLAIN)),
            entry("Click one tick early, buffered, delay 1", List.of(CUSTOM_PLAIN)),
            entry("Click one tick early, buffered, delay 2", List.of(CUSTOM_PLAIN, CUSTOM_PLAIN)),
            entry("Mob attacker", List.of("1852,6000,17904")));

    static List<Trace> traces() throws IOException {
        return Trace.readUntouched("events-1.8.txt");
    }

    static List<Trace> coveredTraces() throws IOException {
        return traces().stream().filter(trace -> !replacedIn(trace).isEmpty()).toList();
    }

    private static List<String> replacedIn(Trace trace) {
        return REPLACED.entrySet().stream().filter(entry -> (trace.title + "$").startsWith(entry.getKey())).findAny()
                .map(Map.Entry::getValue).orElse(List.of());
    }

    @Test
    void everyScenarioIsRead() throws IOException {
        assertEquals(34, traces().size());
    }

    /** The one scenario that was recorded only with an override. */
    @Test
    void aProfileWithNoKnockbackSendsThePreHitVelocity() {
        host.enable("default-profile: none\nprofiles: {none: {friction: 1, horizontal: 0, vertical: 0}}");
        assertHitGives("0,-627,0");
    }

    @ParameterizedTest
    @MethodSource("traces")
    void theShippedFileChangesNothing(Trace trace) {
        host.enable();
        assertPackets(trace.recordedPackets(), trace.replay(host, attacker, victim));
    }

    @ParameterizedTest
    @MethodSource("coveredTraces")
    void vanillaGivesTheRecordedPacketsWithoutTheServersPush(Trace trace) {
        host.enable("default-profile: vanilla");
        trace.pushesToLose = replacedIn(trace).size();
        assertPackets(trace.recordedPackets(), trace.replay(host, attacker, victim));
    }

    @ParameterizedTest
    @MethodSource("traces")
    void aProfileReplacesOnlyWhatIsItsOwn(Trace trace) {
        host.enable(CUSTOM);
        List<String> expected = new ArrayList<>(trace.recordedPackets());
        List<String> packets = replacedIn(trace);
        for (int i = 0; i < packets.size(); i++) {
            expected.set(i, "V " + packets.get(i));
        }
        if (trace.title.startsWith("Death hit")) {
            expected.clear();
        }
        assertPackets(expected, trace.replay(host, attacker, victim));
        // Where the packets stay the server's, a plain hit shows that the profile was active.
        Bot other = host.join(attacker.z + 2);
        attacker.sendSprint(false);
        assertEquals(List.of(CUSTOM_PLAIN), host.hit(attacker, other));
    }

    /** The traces round velocities to four decimals, which is 0.4 of a packet unit. */
    static void assertPackets(List<String> expected, List<String> actual) {
        assertEquals(expected.size(), actual.size(), actual::toString);
        for (int i = 0; i < expected.size(); i++) {
            assertEquals(expected.get(i).charAt(0), actual.get(i).charAt(0));
            for (int axis = 0; axis < 3; axis++) {
                assertEquals(axes(expected.get(i))[axis], axes(actual.get(i))[axis], 1, actual::toString);
            }
        }
    }

    private static int[] axes(String packet) {
        return Arrays.stream(packet.substring(2).split(",")).mapToInt(Integer::parseInt).toArray();
    }
}
