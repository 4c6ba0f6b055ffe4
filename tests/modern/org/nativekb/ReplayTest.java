package org.nativekb;

import static java.util.Map.entry;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.nativekb.family.Family.PAPER_26_3;
import static org.nativekb.family.Family.WIND;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nativekb.family.Family;
import org.nativekb.family.On;

/** The scenes recorded on Purpur 26.1.2, and on WindSpigot at its defaults. */
@On({PAPER_26_3, WIND})
class ReplayTest extends FamilyHosted {
    private static final String MOB_VICTIM = "mob victim";

    /** A click comes from 1.5 blocks west and 2 north, by an attacker who faces south. */
    private static final String CLICK = "6000,2000,8000";
    private static final String SPRINT_CLICK = "6000,6000,16000";
    private static final String LEVEL_2_CLICK = "6000,6000,24000";

    /** The victim's packets under the custom profile. In every other scene it is one plain push to the south. */
    private static final Map<String, List<String>> PACKETS = Map.ofEntries(
            entry("plain", List.of(CLICK)),
            entry("sprint", List.of(SPRINT_CLICK)),
            entry("Knockback II", List.of(LEVEL_2_CLICK)),
            entry("attack_knockback 2", List.of(LEVEL_2_CLICK)),
            entry("Punch II", List.of("0,2800,19600")),
            entry("iron golem", List.of("0,5200,10000")),
            entry("plain on netherite", List.of("3600,2000,4800")),
            entry("arrow on netherite", List.of("0,2000,6000")),
            entry("one sprint, two clicks, then a new sprint", List.of(SPRINT_CLICK, CLICK, SPRINT_CLICK)),
            entry("stronger hit inside the window", List.of(CLICK)),
            entry("damage call from a task", List.of(CLICK)));

    static List<RecordedScene> allScenes() throws IOException {
        return RecordedScene.read(Family.current() == WIND ? "events-wind.txt" : "events-26.1.txt");
    }

    static List<RecordedScene> scenes() throws IOException {
        return allScenes().stream().filter(scene -> !MOB_VICTIM.equals(scene.title())).toList();
    }

    static List<RecordedScene> scenesWithPackets() throws IOException {
        return scenes().stream().filter(scene -> !scene.victimsPackets().isEmpty()).toList();
    }

    private Replay replayOf(RecordedScene scene) {
        return new Replay(host, attacker, victim, scene);
    }

    private Replay replayOf(String title) throws IOException {
        return replayOf(allScenes().stream().filter(scene -> title.equals(scene.title())).findAny().orElseThrow());
    }

    @Test
    void everySceneIsRead() throws IOException {
        assertEquals(Family.current() == WIND ? 15 : 24, allScenes().size());
    }

    /** This also checks the stand-in's tick order and threads against the real server's. */
    @ParameterizedTest
    @MethodSource("scenes")
    void theShippedFileLeavesEachVelocityEventAndPacketAsRecorded(RecordedScene scene) {
        List<String> seen = new ArrayList<>();
        host.events.on(PlayerVelocityEvent.class, EventPriority.MONITOR, event -> {
            if (event.getPlayer() == victim) {
                seen.add((host.isPrimaryThread() ? "main " : "other ") + victim.ticksLived);
            }
        });
        victim.ticksLived = "entities".equals(scene.lines().get(0).phase()) ? -1 : 0;
        host.enable();
        replayOf(scene).run();
        assertPackets(scene.victimsPackets());
        assertEquals(scene.lines().stream()
                .filter(line -> "Velocity".equals(line.event()) && "Victim".equals(line.subject()))
                .map(line -> line.thread() + " " + line.text("age")).toList(), seen);
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void aProfileGivesEachHitOnePacketOfItsOwn(RecordedScene scene) {
        host.enable(CUSTOM);
        replayOf(scene).run();
        List<String> expected = PACKETS.getOrDefault(scene.title(), List.of(CUSTOM_PLAIN));
        assertPackets(expected);
        assertEquals(List.of(), warnings());
        assertContains(host.kb("doctor"), "\n  " + expected.size() + " used the profile\n");
    }

    @ParameterizedTest
    @MethodSource("scenesWithPackets")
    void theServersOwnProfileGivesTheRecordedPacketsWithoutItsPush(RecordedScene scene) {
        host.enable("default-profile: " + (Family.current() == WIND ? "kohi" : "modern"));
        Replay replay = replayOf(scene);
        replay.losesPushes = true;
        replay.run();
        assertPackets(scene.victimsPackets());
    }

    @Test
    void aMobGetsTheProfilesVelocity() throws IOException {
        host.enable(CUSTOM);
        Replay replay = replayOf(MOB_VICTIM);
        replay.run();
        assertArrayEquals(new double[] {0, 0.25, 1.25},
                RecordedScene.axesOf(replay.cast.get("COW").velocity.toString()), 1e-9);
    }

    @Test
    void aPearlsLandingIsNoHit() throws IOException {
        host.enable(CUSTOM);
        replayOf("pearl").run();
        assertPackets(List.of(CUSTOM_PLAIN));
        assertEquals(attacker.name + " has not been hit since joining.", host.kb("why " + attacker.name));
    }

    /** The host cuts a velocity down to a whole unit, and 26.1 rounds it to about half of one. */
    private void assertPackets(List<String> expected) {
        assertEquals(expected.size(), victim.packets.size(), victim.packets::toString);
        for (int i = 0; i < expected.size(); i++) {
            assertArrayEquals(RecordedScene.axesOf(expected.get(i)), RecordedScene.axesOf(victim.packets.get(i)),
                    expected.get(i).contains(".") ? 1.25 : 1, victim.packets::toString);
        }
    }
}
