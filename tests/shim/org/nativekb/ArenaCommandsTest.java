package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.nativekb.host.Land;

/** Commands that start from the sender, and finding the commands. */
class ArenaCommandsTest extends AdminHostedTest {
    private void mark(String corner, double x, double y, double z) {
        admin.x = x;
        admin.y = y;
        admin.z = z;
        admin.kb(corner);
    }

    @Test
    void twoCornersOnTheFloorMakeAnArenaWithRoomToFly() {
        mark("pos1", -3.5, 64, -3.5);
        assertContains(admin.kb("bind pit mmc"), "Mark the other with /kb pos2");
        mark("pos2", 5.5, 64, 5.5);
        assertContains(admin.kb("bind pit nope"), "no profile");
        assertContains(admin.kb("bind pit mmc"), "region [-4, 64, -4] to [5, 84, 5] in world world");
        assertHitGives(MMC_PLAIN);
        assertContains(admin.kb("here"), "Admin is at 5 64 5 in world.\nProfile mmc: arena pit");
        assertFalse(admin.kb("bind all kohi").contains("region"), "the corners are used once");
    }

    @Test
    void cornersAtTwoHeightsAreTakenAsTheyAreButNotInTwoWorlds() {
        mark("pos2", 0, 70, 0);
        mark("pos1", 9, 60, 9);
        assertContains(admin.kb("bind pit mmc"), "[0, 60, 0] to [9, 70, 9]");
        admin.kb("pos1");
        admin.land = new Land("other");
        admin.kb("pos2");
        assertContains(admin.kb("bind pit mmc"), "different worlds: world and other");
    }

    @Test
    void aPlayersWorldAndPositionFillInWhatIsLeftOut() {
        admin.land = new Land("duel 1");
        admin.x = -0.5;
        admin.z = 10.5;
        int arena = 0;
        for (String place : List.of("", "here", "HERE", "~", "whole-world")) {
            assertContains(admin.kb("bind a" + arena++ + " mmc " + place), ": world duel 1");
        }
        for (String place : List.of("~ ~ ~ ~5 ~+20 ~-5,5", "here ~ 64 ~ 4 ~20 5", "-1 64 10 4 84 5",
                "~ ~ ~ ~ 4 84 5")) {
            assertContains(admin.kb("bind a" + arena++ + " mmc " + place),
                    "[-1, 64, 5] to [4, 84, 10] in world duel 1");
        }
        assertContains(admin.kb("bind b mmc ~ ~ ~ ~x ~ ~"), "'~x' is not a coordinate");
    }

    @Test
    void anArenaThatExistsKeepsItsWorld() {
        host.kb("bind far mmc nether");
        assertContains(admin.kb("bind far kohi").lines().findFirst(), "world nether");
        assertContains(admin.kb("bind far kohi 0 0 0 1 1 1").lines().findFirst(), "world nether");
        assertContains(admin.kb("bind far kohi ~ ~ ~ ~1 ~1 ~1").lines().findFirst(), "world world");
    }

    @Test
    void aPlayerIsTheDefaultAndTheConsoleIsAskedForOne() {
        assertContains(admin.kb("assign mmc"), "to Admin");
        admin.z = 2;
        assertEquals(List.of(MMC_PLAIN), host.hit(attacker, admin));
        assertContains(admin.kb("why"), "Last hit on Admin");
        assertContains(admin.kb("clear"), "Cleared the assigned profile of Admin");
        for (String line : List.of("assign mmc", "clear", "why", "here", "pos1", "bind a mmc world ~ ~ ~ 1 1 1")) {
            assertContains(host.kb(line), "This command needs a player. In the console, ");
        }
        assertContains(host.kb("here Vic"), "Vic is at 0 64 2 in world.\nProfile custom");
    }

    @Test
    void theBareCommandIsShortAndAMistakeGetsOneLine() {
        String answer = admin.kb("");
        assertTrue(answer.startsWith("NativeKB ") && answer.lines().count() <= 10, answer);
        assertContains(answer, "/kb test");
        assertEquals("\u00A7cThere is no /kb relaod. Did you mean /kb reload?", admin.kb("relaod"));
        assertEquals("\u00A7cThere is no /kb zzz. /kb help lists all commands.", admin.kb("zzz"));
    }

    @Test
    void thePagesOfHelpHaveEveryCommandOnce() {
        List<String> listed = new ArrayList<>(List.of("help"));
        for (int page = 1; !admin.kb("help " + page).contains("There is no help"); page++) {
            assertTrue(admin.chat.size() <= 12, admin.chat::toString);
            admin.chat.stream().filter(line -> line.contains(" - ")).forEach(line -> listed.add(line.split(" ")[1]));
        }
        assertEquals(host.complete(admin, "").stream().sorted().toList(), listed.stream().sorted().toList());
        admin.kb("help");
        assertContains(admin.click("/kb help", "[arenas]"), "/kb pos1");
        assertContains(admin.kb("help bind"), "It needs the permission nativekb.bind.");
        allowOnly("undo");
        assertEquals("File (page 1 of 1):\n/kb undo - undo the last change\n/kb help [file] ", admin.kb("help"));
    }

    @Test
    void wordsComplete() {
        String[][] cases = {
            {"help ar", "arenas"}, {"test cu", "custom"}, {"test mmc spr", "sprint"}, {"test mmc pl", "player"},
            {"test player V", "Vic"}, {"test floor pa", "packed-ice"}, {"predict mmc victim ho", "holds-w"},
            {"compare mmc floor sl", "slime"}, {"dummy of", "off"}, {"edit cu", "custom"}, {"why of", "off"},
            {"assign cu", "custom"}, {"bind a mmc he", "here"}, {"bind a mmc here 1 ", "~"}, {"restore ", "1"}};
        for (String[] pair : cases) {
            assertEquals(List.of(pair[1]), host.complete(admin, pair[0]), pair[0]);
        }
        assertEquals(List.of(), host.complete(admin, "test knockback "));
    }
}
