package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.nativekb.host.Bot;
import org.nativekb.host.Host;

class ConfigLoadingTest extends HostedTest {
    private List<String> chatOnJoin(boolean isOperator) {
        host.quit(victim);
        victim.isOperator = isOperator;
        victim.chat.clear();
        return host.join(victim).chat;
    }

    @Test
    void theFirstStartWritesTheShippedFileAndSaysWhatToDo() throws IOException {
        host.enable();
        assertEquals(Files.readString(Path.of("config/knockback.yml")), readConfig());
        assertContains(host.console.read(), "set default-profile");
        assertEquals(List.of(), chatOnJoin(true));
    }

    @Test
    void theVictimsLocationChoosesTheArena() {
        host.enable(CUSTOM + "arenas:\n  maps: {world: sumo_*, profile: mmc}\n"
                + "  pit: {world: world, profile: vanilla, region: {from: [0, 0, 2], to: [0, 99, 2]}}\n");
        assertHitGives(VANILLA_PLAIN);
        assertContains(host.console.read(), "Arena 'maps' matches no loaded world");
        victim.z = 1.5;
        assertHitGives(CUSTOM_PLAIN);
        victim.world = "Sumo_7";
        assertHitGives(MMC_PLAIN);
    }

    @Test
    void aReloadChangesTheNextHitAndABrokenOneChangesNothing() throws IOException {
        host.enable();
        host.write(CUSTOM);
        assertContains(host.kb("reload"), "Reloaded knockback.yml: 1 profile, 0 arenas, default profile 'custom'");
        assertHitGives(CUSTOM_PLAIN);
        host.write(BROKEN);
        assertContains(host.kb("reload"), "knockback.yml:9:5: Unknown key 'verticle'");
        assertHitGives(CUSTOM_PLAIN);
        assertEquals(BROKEN, readConfig());
        Files.delete(host.folder.resolve("knockback.yml"));
        assertContains(host.kb("reload"), "missing");
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    void theLastGoodFileSurvivesARestartAndOperatorsAreTold() throws IOException {
        host.enable(CUSTOM);
        host.disable();
        host.enable(BROKEN);
        assertContains(host.console.read(), "knockback.yml:9:5");
        assertHitGives(CUSTOM_PLAIN);
        assertEquals(BROKEN, readConfig());
        assertContains(chatOnJoin(true), "uses the last working version");
        assertEquals(List.of(), chatOnJoin(false));
        host.write(CUSTOM);
        host.kb("reload");
        assertEquals(List.of(), chatOnJoin(true));
    }

    private void upgradeWith(String released) throws IOException {
        Files.writeString(host.folder.resolve("knockback.last-good.yml"), released);
        host.enable(released);
    }

    @Test
    void worldNamesThatTheReleaseAcceptedCostNoKnockback() throws IOException {
        String released = Files.readString(Path.of("tests/data/released/odd-worlds.txt"));
        upgradeWith(released);
        assertContains(host.console.read(), "'<world>' can never match a world");
        // The second start takes the copy from the history.
        for (int start = 0; start < 2; start++) {
            for (String world : List.of("lobby", "a", "b", "sumo")) {
                victim.world = world;
                assertHitGives(VANILLA_PLAIN);
            }
            for (String world : List.of("pit", "null", "-duel")) {
                victim.world = world;
                assertHitGives(MMC_PLAIN);
            }
            String notice = chatOnJoin(true).toString();
            assertContains(notice, "uses the last working version");
            assertFalse(notice.contains("restore"), notice);
            assertContains(host.kb("reload"), "Nothing changed");
            assertContains(host.kb("default mmc"), "can never match");
            assertEquals(released, readConfig());
            host.disable();
            host.enable();
        }
        host.write(CUSTOM);
        assertContains(host.kb("reload"), "Removed 11 arenas");
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    void aCopyWithOnlyCommentsStillLeavesHitsToTheServer() throws IOException {
        host.game.push = 0.25;
        upgradeWith("# default-profile: mmc\n");
        assertHitGives("0,1686,2000");
        assertContains(host.console.read(), "uses the last working version");
    }

    @Test
    void withNoGoodFileTheServerKeepsItsOwn() {
        host.game.push = 0.25;
        host.enable(BROKEN);
        assertHitGives("0,1686,2000");
        assertContains(host.console.read(), "the server uses its own knockback");
        assertContains(host.kb(""), "the server uses its own knockback");
    }

    @Test
    void aCopyThatCannotBeSavedIsOnlyAWarning() throws IOException {
        Files.createDirectories(host.folder.resolve("knockback.last-good.yml/in-the-way"));
        host.enable(CUSTOM);
        assertContains(host.console.read(), "Cannot save the backup");
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    void anOversizedFileIsRefused() {
        host.enable(" ".repeat(9 << 20));
        assertContains(host.console.read(), "limit is 8 MiB");
    }

    @Test
    void eachSubcommandNeedsItsPermission() {
        host.enable();
        host.write(CUSTOM);
        Bot moderator = host.join(9);
        moderator.permissions.add("nativekb.list");
        host.kb(moderator, "reload");
        assertEquals(List.of("\u00A7cYou need the permission nativekb.reload."), moderator.chat);
        assertHitGives(VANILLA_PLAIN);
        host.kb(moderator, "LIST");
        assertContains(moderator.chat, "combo: algorithm mmc, extends sumo");
        assertEquals(List.of("list", "help"), host.complete(moderator, ""));
        assertEquals(List.of(), host.complete(moderator, "show "));
        for (String name : host.complete(host.console, "").stream().filter(word -> !"help".equals(word)).toList()) {
            assertContains(Host.pluginYml(), "\n  nativekb." + name + ":\n");
            assertContains(Host.pluginYml(), " nativekb." + name + ": true\n");
        }
    }

    @Test
    void showTakesNamesInAnyScriptAndKeepsThemText() {
        host.enable("profiles: {'Сумо \uD83E\uDD4A': {vertical: '0,25'}, '\u00A7kx${jndi:a}': }");
        assertContains(host.kb("show сумо \uD83E\uDD4A"), "0.25");
        assertContains(host.kb("show vanila"), "Did you mean 'vanilla'?");
        assertContains(host.kb("show"), "Usage: /kb show PROFILE");
        assertEquals(List.of("vanilla", "vanilla-1.7"), host.complete(host.console, "show Va"));
        String list = host.kb("list");
        assertFalse(list.contains("\u00A7k") || list.contains("${"), list);
    }

    @Test
    void aCommandFromAnotherThreadWaitsForTheMainOne() throws InterruptedException {
        host.enable();
        host.write(CUSTOM);
        Thread webConsole = new Thread(() -> host.kb(host.console, "reload"));
        webConsole.start();
        webConsole.join();
        host.run(1);
        host.awaitCommands();
        assertHitGives(CUSTOM_PLAIN);
    }
}
