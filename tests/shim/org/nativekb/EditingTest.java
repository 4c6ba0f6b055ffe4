package org.nativekb;

import static java.util.Map.entry;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bukkit.entity.EntityType;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;

class EditingTest extends HostedTest {
    /** For the keys that 0.17 does not suit. */
    private static final Map<String, String> VALUES = Map.ofEntries(entry("attack-buffer", "3"),
            entry("hit-delay", "6"), entry("sprint-rule", "every-hit"), entry("resistance", "ignore"),
            entry("projectile-direction", "impact"), entry("horizontal-min", "2"), entry("vertical-min", "1"),
            entry("height-limit", "3"), entry("max-reduction", "0.05"), entry("ping-compensation", "on"),
            entry("ping-limit", "50"), entry("facing", "exact"));

    /** Keys that count only beside another. Under MMC, projectiles are the server's to begin with. */
    private static final Map<String, String> NEEDS = Map.of("projectile-direction", "    projectiles: profile\n",
            "ping-limit", "    ping-compensation: on\n");

    /** The packets, and their timing, of a fight that has every kind of hit. */
    private String fight() {
        Mob zombie = new Mob();
        zombie.z = 1;
        zombie.velocity = new Vector(0, 0, 0.1);
        host.entities.add(zombie);
        List<Runnable> scenes = new ArrayList<>(List.of(() -> attacker.sendSprint(true), () -> victim.z = 4,
                () -> victim.z = 2.9, () -> attacker.knockbackLevel = 1, () -> victim.onGround = false,
                () -> victim.y = 66, () -> victim.resistance = 1, () -> attacker.click(zombie),
                () -> host.game.damage(victim, zombie, DamageCause.ENTITY_ATTACK, 1)));
        for (EntityType type : List.of(EntityType.ARROW, EntityType.SNOWBALL, EntityType.EGG, EntityType.ENDER_PEARL,
                EntityType.FISHING_HOOK)) {
            Shot shot = new Shot(type, attacker);
            shot.x = 1;
            shot.punch = type == EntityType.ARROW ? 1 : 0;
            scenes.add(() -> host.game.land(shot, victim));
        }
        scenes.add(() -> {
            attacker.knockbackLevel = 5;
            attacker.yaw = 0.005f;
        });
        List<Object> seen = new ArrayList<>();
        scenes.forEach(scene -> seen.add(play(scene)));
        host.entities.remove(zombie);
        return seen + " " + zombie.velocity.getZ();
    }

    private String play(Runnable scene) {
        victim.z = 2;
        victim.y = 64;
        victim.onGround = true;
        victim.resistance = 0;
        victim.velocity = new Vector(0.1, -0.2, 0);
        attacker.knockbackLevel = 0;
        attacker.yaw = 0;
        victim.packetTicks.clear();
        victim.packets.clear();
        int start = host.tick;
        scene.run();
        host.run(1);
        attacker.click(victim);
        host.run(7);
        attacker.click(victim);
        host.run(25);
        return victim.packets + "" + victim.packetTicks.stream().map(tick -> tick - start).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"vanilla", "mmc"})
    void everyKeyChangesAHitByFileAndByCommand(String algorithm) {
        String base = "default-profile: p\nprofiles:\n  base: {height-limit: 1, friction: 3, algorithm: " + algorithm
                + "}\n  p:\n    extends: base\n";
        String flipped = "mmc".equals(algorithm) ? "profile" : "server";
        victim.handle.ping = 200;
        host.enable(base);
        fight();
        String before = fight();
        List<String> keys = new ArrayList<>(host.complete(host.console, "set p "));
        keys.remove("attacker-slowdown");
        // HitDelayTest plays it, with fire.
        keys.remove("hit-delay-from");
        keys.removeAll(PushKeysTest.KEYS);
        assertTrue(keys.size() > 40);
        for (String key : keys) {
            String value = key.startsWith("mob-") || "projectiles".equals(key) ? flipped
                    : VALUES.getOrDefault(key, "0.17");
            String needs = NEEDS.getOrDefault(key, "");
            host.write(base + needs);
            host.kb("reload");
            String unchanged = needs.isEmpty() ? before : fight();
            host.kb("set p " + key + " " + value);
            String byCommand = fight();
            host.write(base + needs + "    " + key + ": " + value + "\n");
            host.kb("reload");
            String byFile = fight();
            assertNotEquals(unchanged, byCommand, key);
            assertNotEquals(unchanged, byFile, key);
            assertEquals(!key.endsWith("spread"), byCommand.equals(byFile), key);
        }
    }

    @Test
    void editsLastThroughARestart() throws IOException {
        host.enable();
        for (String edit : List.of("create \"my kit\" kohi", "set 'my kit' horizontal 1", "copy sumo bow",
                "set \"MY KIT\" arrow-horizontal 2", "bind all \"my kit\" wor*", "delete combo", "default bow")) {
            assertFalse(host.kb(edit).contains("\u00A7c"), edit);
        }
        String before = fight();
        host.disable();
        host.enable();
        assertEquals(before, fight());
        assertContains(before, "400,1999,8000");
        assertContains(readConfig(), "  my kit:\n    extends: kohi\n    horizontal: 1\n    arrow-horizontal: 2\n");
    }

    @Test
    void setAnswersInBlocksAndNamesAMask() {
        host.enable();
        assertEquals("classic: horizontal 0.4 -> 0.5301.\n  Normal hit: slide 1.984 -> 2.635, height 0.965 -> 0.965\n"
                + "  Sprint hit: slide 4.939 -> 5.653, height 1.485 -> 1.485",
                host.kb("set classic horizontal 0,5301"));
        assertContains(host.kb("set classic vertical 0.6"), "'vertical-limit' (0.4) stops 'vertical'");
        assertContains(host.kb("set sumo rod-horizontal 0.4"), "Rod: slide the server's -> 1.98");
        assertContains(host.kb("set sumo attacker-slowdown 1"), "will not feel");
        assertContains(host.kb("set sumo horizontl 1"), "Did you mean 'total-horizontal'?");
        assertContains(host.kb("set classic vertical 100"), "from 0 to 3.9");
        assertContains(host.kb("unset combo total-horizontal"), "0.7 -> 0.8835");
        assertContains(host.kb("set combo hit-delay 4 idle-reduction +0.01"), "idle-reduction 0.6 -> 0.61");
        host.kb("bind ring sumo a, minecraft:overworld 0.5 / 0 / -0.5 9,9,9");
        assertContains(host.kb("bind ring combo"), "region [0, 0, -1] to [9, 9, 9] in worlds a, minecraft:overworld");
    }

    @Test
    void anEditTakesSeveralKeysAndAPairInOneWord() {
        host.enable(CUSTOM);
        host.kb("set custom horizontal 2 vertical 0.125");
        assertHitGives("0,1000,16000");
        host.kb("set custom horizontal=1");
        assertHitGives("0,1000,8000");
        assertEquals(List.of("w-tap", "every-hit"), host.complete(host.console, "set custom friction 1 sprint-rule "));
    }

    @Test
    void anEditNeverOverwritesAChangeByHand() throws IOException {
        host.enable(CUSTOM);
        host.write(CUSTOM + "# by hand\n");
        assertContains(host.kb("set custom horizontal 2"), "edited by hand");
        assertEquals(CUSTOM + "# by hand\n", readConfig());
        assertHitGives(CUSTOM_PLAIN);
        assertFalse(Files.exists(host.folder.resolve("knockback.yml.tmp")));
    }

    @Test
    void aLinkedFileStaysLinkedAndKeepsItsPermissions() throws IOException {
        Path shared = Files.writeString(host.folder.resolve("shared.yml"), CUSTOM);
        Files.setPosixFilePermissions(shared, PosixFilePermissions.fromString("rw-rw----"));
        Files.createSymbolicLink(host.folder.resolve("knockback.yml"), shared);
        host.enable();
        host.kb("default mmc");
        assertContains(Files.readString(shared), "default-profile: mmc");
        assertEquals("rw-rw----", PosixFilePermissions.toString(Files.getPosixFilePermissions(shared)));
    }

    @Test
    void completionKnowsKeysWordsArenasAndPlayers() {
        host.enable("profiles: {my kit: }\narenas: {pit: {world: w, profile: mmc}}");
        assertEquals(List.of("\"my kit\""), host.complete(host.console, "set my"));
        assertEquals(List.of("total-horizontal", "total-vertical"), host.complete(host.console, "set mmc tot"));
        assertEquals(List.of("w-tap", "every-hit"), host.complete(host.console, "set \"my kit\" sprint-rule "));
        assertEquals(List.of("pit"), host.complete(host.console, "unbind "));
        assertEquals(List.of("Vic"), host.complete(host.console, "why v"));
        assertEquals(List.of("floor"), host.complete(host.console, "predict mmc sprint fl"));
        assertEquals(List.of(), host.complete(host.console, "set nope "));
    }

    @Test
    void predictAndCompareGiveTheCommandsFigures() {
        host.enable();
        assertContains(host.kb("predict vanilla sprint"), "slide     4.939 blocks");
        assertContains(host.kb("predict mmc --distance=4 floor ice"), "0, 2897, 3232");
        assertContains(host.kb("compare vanilla mmc"), "  mmc: slide 4.397, height 0.971, 10 ticks in the air");
        assertContains(host.kb("predict mmc sprnt"), "Did you mean 'sprint'?");
        assertContains(host.kb("compare mmc html page.html"), "no profile 'html'");
        assertContains(host.kb("predict vanilla sprint cps 10"), "1.023 blocks on average");
    }

    @Test
    void benchRunsOffTheServersThread() {
        host.enable();
        assertContains(host.kb("bench"), "ns");
        assertEquals(1, host.getScheduler().backgroundJobs);
    }
}
