package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;

class NewProfileCommandsTest extends HostedTest {
    private static String fork(String name, double friction) {
        return "# The file for " + name + ".\nknockback:\n  current: duel\n  profiles:\n    duel: {horizontal: 0.45, "
                + "friction-horizontal: " + friction + ", friction-vertical: " + friction + "}\n";
    }

    /** The merge waits for the next tick. */
    private String propose(String command) {
        String early = host.kb(command);
        host.run(1);
        return early + host.console.read();
    }

    private List<String> hitOnMovingVictim() {
        host.run(20);
        victim.velocity = new Vector(0.3, -0.2, 0.1);
        return List.copyOf(host.hit(attacker, victim));
    }

    @Test
    void nachosMultiplierAndWindsDivisorGiveOnePacket() throws IOException {
        host.enable();
        Files.writeString(host.folder.resolve("nacho.yml"), fork("NachoSpigot", 0.5));
        Files.writeString(host.folder.resolve("wind.yml"), fork("WindSpigot", 2.0));
        List<String> bare = hitOnMovingVictim();
        assertContains(propose("import nacho.yml"), "The default profile is now 'duel'. Before, it was 'server'");
        List<String> nachos = hitOnMovingVictim();
        assertNotEquals(bare, nachos);
        assertContains(propose("import wind.yml prefix wind-"), "The default profile is now 'wind-duel'");
        assertEquals(nachos, hitOnMovingVictim());
        assertEquals(List.of("1200,2400,3999"), nachos);
    }

    @Test
    void anImportIsOneEditAndRefusesATakenName() throws IOException {
        host.enable();
        String shipped = readConfig();
        Files.writeString(host.folder.resolve("old.yml"), "worlds: {default: {}, nether: {knockback: {bad: 1}}}");
        String answer = propose("import old.yml");
        assertContains(answer, "'knockback.bad' was not imported");
        assertContains(answer, "Profile 'pandaspigot-nether' now applies in arena nether");
        String merged = readConfig();
        assertContains(merged, "# the push away from the attacker");
        assertContains(propose("import old.yml"), "already a profile 'pandaspigot'. Delete it first, or add ");
        assertEquals(merged, readConfig());
        assertContains(host.kb("undo"), "Undid /kb import old.yml.");
        assertEquals(shipped, readConfig());
    }

    @Test
    void theAdviceForAPeersFileInOurFolderWorks() throws IOException {
        host.enable(fork("WindSpigot", 2.0));
        assertContains(host.kb("reload"), "WindSpigot's file, not NativeKB's. "
                + "Rename it to old.yml and type /kb import");
        Files.move(host.folder.resolve("knockback.yml"), host.folder.resolve("old.yml"));
        assertContains(propose("import old.yml"), "Added profile 'duel'");
        assertContains(host.kb("reload"), "default profile 'duel'");
    }

    @Test
    void readsOnlyItsKindOfFileInsideTheServer() throws IOException {
        host.enable();
        Path inside = Files.writeString(host.folder.resolve("old.yml"), fork("WindSpigot", 2.0));
        Files.writeString(host.folder.resolve("server.properties"), "rcon.password=secret");
        for (String path : List.of(inside.toString(), "../old.yml", "a\\..\\old.yml", "C:old.yml")) {
            assertContains(propose("import " + path), "inside the server's folder");
        }
        assertContains(propose("import server.properties"), "must end in .yml or .yaml or .txt or .json.");
        assertContains(propose("fit old.yml"), "must end in .csv.");
        assertTrue(host.complete(host.console, "import ol").contains("old.yml"));
    }

    @Test
    void aListIsImportedFromTheCommandsWords() throws IOException {
        host.enable();
        String shipped = readConfig();
        assertContains(propose("import friction 2 horizontal 0.4.5"), "'horizontal' is '0.4.5'. Write a number");
        assertContains(propose("import 2.0 0.45 0.4"), "a name before each number");
        assertEquals(shipped, readConfig());
        String answer = propose("import knockbackFriction = 2.0D; knockbackHorizontal = 0.45D; name duel");
        assertContains(answer, "use the vanilla 1.8 formula");
        assertContains(answer, "Added profile 'duel'");
        host.kb("default duel");
        assertEquals(List.of("1200,2400,3999"), hitOnMovingVictim());
        assertContains(propose("import name low Vertical: 0,3  Extra Vertical: -0.1"), "Added profile 'low'");
        assertContains(readConfig(), "vertical-extra: -0.1");
        assertContains(propose("import horizontal=0.3"), "Added profile 'imported'");
        assertContains(propose("import a: h 0.1 v 0.2 b: h 0.3 v 0.4 prefix=old-"), "'old-b'");
    }

    @Test
    void aListsFileIsFoundButWordsNeverOpenOne() throws IOException {
        host.enable();
        Path list = Files.writeString(host.folder.resolve("my 2 kits.txt"), "combo:\nHorizontal: 0.3\n");
        assertContains(propose("import my 2 kits.txt prefix x"), "Added profile 'xcombo'");
        Path hidden = Files.move(list, host.folder.resolve("a=1"));
        assertContains(propose("import " + hidden + " name b"), "No knockback settings were found");
    }

    @Test
    void tuningExtendsTheBaseAndChangesNoHitYet() throws IOException {
        host.enable(CUSTOM);
        assertContains(propose("tune custom slide 3 height 1"), "Added profile 'tuned'");
        assertContains(readConfig(), "extends: custom");
        assertContains(host.kb("predict tuned").replaceAll(" +", " "), "slide 3.00");
        assertHitGives(CUSTOM_PLAIN);
        assertContains(propose("tune mmc slide 2"), "add 'name NAME'");
        assertContains(propose("tune mmc slide 2 name sumo"), "Added profile 'sumo'");
        assertContains(propose("tune mmc height 99"), "The closest possible is height ");
        assertContains(propose("tune"), "sprint-slide BLOCKS");
    }

    @Test
    void aRecordingIsFitted() throws IOException {
        host.enable();
        Path recordings = Files.createDirectories(host.folder.resolve("recordings"));
        Files.copy(Path.of("tests/data/hits-mmc.csv"), recordings.resolve("hits.csv"));
        String answer = propose("fit hits.csv");
        assertContains(answer, "were not used at first");
        assertContains(answer, "Added profile 'fitted'");
        host.kb("default fitted");
        assertHitGives(MMC_PLAIN);
    }
}
