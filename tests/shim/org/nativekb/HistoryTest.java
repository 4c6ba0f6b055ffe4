package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nativekb.host.Bot;

class HistoryTest extends HostedTest {
    private static final String WITH_ARENA = CUSTOM + "arenas:\n  pit: {world: world, profile: mmc}\n";

    private void restart() {
        host.disable();
        host.console.read();
        host.enable();
    }

    private Bot staff(String name) {
        Bot bot = host.join(9);
        bot.name = name;
        bot.isOperator = true;
        return bot;
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "# NativeKB\n"})
    void anEmptyUploadChangesNothingAndCanBeRestored(String upload) throws IOException {
        host.enable(WITH_ARENA);
        host.write(upload);
        assertContains(host.kb("reload"), "The file has no settings");
        assertHitGives(MMC_PLAIN);
        restart();
        assertHitGives(MMC_PLAIN);
        assertContains(host.kb("set custom vertical 0.3"), "Or type /kb restore 1 ");
        assertContains(host.kb("undo"), "Or type /kb restore 1 ");
        assertEquals(upload, readConfig());
        assertContains(host.kb("restore 1"), "Restored version 1");
        assertEquals(WITH_ARENA, readConfig());
        assertFalse(host.kb("list").contains("errors"));
    }

    @Test
    void aCutUploadShowsAtOnceAndComesBackAfterARestartAndAnEdit() throws IOException {
        host.enable(WITH_ARENA);
        host.write(CUSTOM);
        assertContains(host.kb("reload"), "\u00A7eRemoved 1 arena: 'pit'.\n\u00A7eIf you did not want this");
        assertHitGives(CUSTOM_PLAIN);
        restart();
        host.kb("set custom horizontal 2");
        restart();
        assertContains(host.kb("undo"), "horizontal 2 -> 1.25.\nUndid /kb set custom horizontal 2.");
        assertEquals(CUSTOM, readConfig());
        restart();
        assertContains(host.kb("undo"), "Added 1 arena: 'pit'.\nUndid a file edit");
        assertEquals(WITH_ARENA, readConfig());
        assertHitGives(MMC_PLAIN);
        assertContains(host.kb("undo"), "nothing to undo");
        host.kb("restore 3");
        assertHitGives("0,2000,16000");
    }

    @Test
    void aCutUploadShowsAtStartToo() throws IOException {
        host.enable(WITH_ARENA);
        host.write(CUSTOM);
        restart();
        assertContains(host.console.read(), "WARNING Removed 1 arena: 'pit'.");
        host.kb("undo");
        assertEquals(WITH_ARENA, readConfig());
    }

    @Test
    void historySaysWhenWhoAndWhatAndAnUnchangedFileAddsNothing() {
        host.enable(CUSTOM);
        host.kb(staff("Owner"), "set custom horizontal 2");
        host.kb("reload");
        restart();
        host.write(WITH_ARENA);
        host.kb("reload");
        String history = host.kb("history").replaceAll("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d [^,]+", "TIME");
        assertEquals("""
                Version 1, TIME, by the server: the file at the first start
                Version 2, TIME, by Owner: /kb set custom horizontal 2
                  Changed profile 'custom': horizontal 1.25 -> 2.
                Version 3 (in use), TIME, by the console: a file edit, loaded with /kb reload
                  Changed profile 'custom': horizontal 2 -> 1.25.
                  Added 1 arena: 'pit'.
                /kb restore N brings back version N.""", history);
        assertContains(host.kb("history 2"), "1.25 -> 2");
        assertContains(host.kb("restore 3"), "already in use");
        assertContains(host.kb("restore 4"), "There is no version 4");
        assertContains(host.kb("restore ../1"), "not a number");
    }

    @Test
    void undoStepsBackPastEarlierUndosAndCanUndoARestore() throws IOException {
        host.enable(CUSTOM);
        host.kb("default mmc");
        String second = readConfig();
        host.kb("default kohi");
        host.kb("undo");
        host.kb("default vanilla");
        host.kb("restore 3");
        assertContains(host.kb("undo"), "Undid /kb restore 3.");
        assertContains(host.kb("undo"), "Undid /kb default vanilla.");
        assertEquals(second, readConfig());
        assertContains(host.kb("undo"), "Undid /kb default mmc.");
        assertEquals(CUSTOM, readConfig());
    }

    @Test
    void neitherOverwritesAGoodFileThatWasNotLoaded() throws IOException {
        host.enable(CUSTOM);
        host.kb("default mmc");
        host.write(WITH_ARENA);
        for (String command : List.of("undo", "restore 1", "default mmc")) {
            assertContains(host.kb(command), "Type /kb reload first");
        }
        assertEquals(WITH_ARENA, readConfig());
    }

    @Test
    void restoreKeepsTheTextOfABrokenFile() throws IOException {
        host.enable(CUSTOM);
        host.write(BROKEN);
        String copy = host.kb("restore 1").replaceAll("(?s).*backed up as (\\S+)\\.\n.*", "$1");
        assertEquals(BROKEN, Files.readString(host.folder.resolve(copy)));
        assertEquals(CUSTOM, readConfig());
    }

    @Test
    void aLastGoodCopyFromBeforeTheHistoryIsUsedAndKept() throws IOException {
        Files.writeString(host.folder.resolve("knockback.last-good.yml"), WITH_ARENA);
        host.enable(BROKEN);
        assertHitGives(MMC_PLAIN);
        host.write(CUSTOM);
        host.kb("reload");
        host.kb("restore 1");
        assertEquals(WITH_ARENA, readConfig());
    }

    @Test
    void theHistoryStandsInForALostCopyAndSurvivesADamagedRecord() throws IOException {
        host.enable(CUSTOM);
        host.kb("default mmc");
        Files.delete(host.folder.resolve("knockback.last-good.yml"));
        Files.writeString(host.folder.resolve("history/000002.properties"), "time=\\u12");
        host.write(BROKEN);
        restart();
        assertHitGives(MMC_PLAIN);
        assertContains(host.kb("history"), "details are lost");
    }

    @Test
    void anEditIsRefusedIfWhatItReplacesCannotBeKept() throws IOException {
        Path inTheWay = Files.createFile(host.folder.resolve("history"));
        host.enable(CUSTOM);
        assertContains(host.console.read(), "Cannot save this version");
        assertContains(host.kb("default mmc"), "Nothing changed. Cannot back up the current version");
        assertEquals(CUSTOM, readConfig());
        Files.delete(inTheWay);
        host.kb("default mmc");
        host.kb("undo");
        assertEquals(CUSTOM, readConfig());
    }

    @Test
    void longHistoriesHavePages() throws IOException {
        host.enable(CUSTOM);
        for (int edit = 1; edit <= 60; edit++) {
            host.kb("set custom horizontal " + edit / 100.0);
        }
        assertEquals(50, host.kb("history").lines().filter(line -> line.startsWith("Version")).count());
        Bot owner = staff("Owner");
        host.kb(owner, "history page 7");
        assertTrue(owner.chat.get(0).startsWith("Version 1,"), owner.chat::toString);
        assertContains(host.kb("history page 3"), "The last page is 2");
        try (Stream<Path> files = Files.list(host.folder.resolve("history"))) {
            assertEquals(2 * 61, files.count());
        }
    }

    @Test
    void rebindingKeepsTheRegionAndItsComment() throws IOException {
        String pit = "arenas:\n  pit:\n    world: world\n    profile: %s\n    region: # the ring\n"
                + "      from: [50, 0, 50]\n      to: [60, 99, 60]\n";
        host.enable(CUSTOM + pit.formatted("vanilla"));
        host.kb("bind pit mmc world");
        assertEquals(CUSTOM + pit.formatted("mmc"), readConfig());
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    void undoSaysWhoseEditItWasAndTellsThem() {
        host.enable(CUSTOM);
        Bot owner = staff("Owner");
        Bot moderator = staff("Mod");
        host.kb(owner, "default mmc");
        host.kb(moderator, "default kohi");
        host.kb(moderator, "undo");
        assertFalse(moderator.chat.toString().contains("undid"), moderator.chat::toString);
        host.kb(moderator, "undo");
        assertContains(moderator.chat, "You undid a change by Owner. It was made at ");
        assertContains(owner.chat, "/kb undo by Mod undid a change by Owner");
        assertContains(owner.chat, "/kb default mmc. To get that version back, type /kb restore 2.");
    }

    @Test
    void anAbsentAuthorIsToldOnceOnJoiningEvenAfterARestart() {
        host.enable(CUSTOM);
        Bot owner = staff("Owner");
        host.kb(owner, "default mmc");
        host.kb(owner, "default kohi");
        host.quit(owner);
        assertContains(host.kb("restore 1"), "You undid 2 changes by Owner");
        restart();
        assertContains(host.join(owner).chat, "/kb restore 1 by the console undid 2 changes by Owner");
        host.quit(owner);
        owner.chat.clear();
        restart();
        assertEquals(List.of(), host.join(owner).chat);
    }
}
