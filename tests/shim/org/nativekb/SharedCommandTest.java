package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.bukkit.command.PluginCommand;
import org.junit.jupiter.api.Test;
import org.nativekb.host.ForksCommand;
import org.nativekb.host.Rcon;

/** Servers on which /kb is somebody else's. */
class SharedCommandTest extends HostedTest {
    private final ForksCommand fork = new ForksCommand();
    private final List<String> reachedOther = fork.heard;

    private String answerTo(String command) {
        attacker.chat.clear();
        host.commands.dispatch(attacker, command);
        host.awaitCommands();
        return String.join("\n", attacker.chat);
    }

    private void enableOnFork() {
        fork.register(host);
        host.enable(CUSTOM);
        host.run(2);
    }

    @Test
    void ourWordsReachUsAndTheConsoleSaysSoOnce() {
        enableOnFork();
        assertEquals(1, host.console.read().lines().filter(line -> line.contains("/ns:kb is always")).count());
        assertContains(host.kb("set custom horizontal 2"), "1.25 -> 2");
        assertHitGives("0,2000,16000");
        attacker.isOperator = true;
        host.kb(attacker, "reload");
        assertContains(attacker.chat, "Reloaded knockback.yml");
        assertContains(new Rcon(host.commands).run("kb why Vic"), "Last hit on Vic");
        assertContains(host.kb(""), "For the server's own /kb, type /ns:kb.");
        assertEquals(List.of("custom"), host.complete(attacker, "show cu"));
        assertEquals(List.of(), reachedOther);
    }

    @Test
    void theForksWordsStillReachIt() {
        enableOnFork();
        attacker.isOperator = true;
        List<String> menu = List.of("load kohi", "view kohi", "set kohi Vic", "edit kohi horizontal 0.4");
        menu.forEach(words -> host.kb(attacker, words));
        assertEquals(menu, reachedOther);
        assertEquals(List.of("the fork's"), host.complete(attacker, "load "));
        assertContains(host.kb("load nope"), "That was the server's own /kb");
        assertEquals(List.of("the fork's"), host.commands.complete(attacker, "ns:kb "));
    }

    @Test
    void ourSlipsGetOurAnswer() {
        enableOnFork();
        attacker.isOperator = true;
        assertContains(answerTo("kb undo 2"), "Usage: /kb undo");
        assertContains(answerTo("kb relaod"), "Did you mean /kb reload?");
        assertContains(answerTo("kb load"), "type /ns:kb");
        for (String slip : List.of("set kohi horizontal", "set kohi V", "set custom Vic", "edit custom horizontal 0.4",
                "edit kohi air-vertical 0.4", "edit kohi horizontal")) {
            String answer = answerTo("kb " + slip);
            assertContains(answer, "Usage: /kb " + slip.split(" ")[0]);
            assertContains(answer, "type /ns:kb");
        }
        assertEquals(List.of(), reachedOther);
    }

    @Test
    void aChangeThatHitsDoNotUseSaysWhatToTypeInstead() {
        enableOnFork();
        attacker.isOperator = true;
        assertContains(answerTo("kb load kohi"), "Hits on you use NativeKB's profile custom, not the server's profile "
                + "kohi. To choose another, type /kb default PROFILE");
        assertContains(answerTo("kb edit kohi horizontal 0.4"), "type /kb set custom horizontal 0.4.");
        host.kb("default mmc");
        assertContains(answerTo("ns:kb edit kohi horizontal 0.5"), "type /kb edit mmc.");
        host.kb("assign " + attacker.name + " server");
        assertContains(answerTo("ns:kb load vanilla"), "does not count where NativeKB has a profile");
    }

    @Test
    void aChangeThatFailedOrThatHitsUseDrawsNoWarning() {
        enableOnFork();
        attacker.isOperator = true;
        assertEquals("", answerTo("ns:kb load nope") + answerTo("ns:kb edit kohi horizontal much"));
        // This profile leaves rods to the server.
        host.kb("default mmc");
        assertEquals("", answerTo("ns:kb edit kohi rod-vertical 0.5"));
        host.kb("default server");
        assertEquals("", answerTo("ns:kb load kohi"));
        assertEquals(4, reachedOther.size());
    }

    @Test
    void aNameThatBothHaveIsOursAndNamesTheOtherLabel() {
        enableOnFork();
        String answer = host.kb("create duel");
        assertContains(answer, "Created profile 'duel'");
        assertContains(answer, "/ns:kb");
        host.commands.dispatch(host.console, "ns:kb create duel");
        host.commands.dispatch(host.console, "nativekb load duel");
        assertEquals(List.of("create duel"), reachedOther);
    }

    @Test
    void staffWithOnlyOnePermissionGetThatCommand() {
        enableOnFork();
        attacker.permissions.add(ForksCommand.PERMISSION);
        host.kb(attacker, "");
        host.kb(attacker, "create duel");
        victim.permissions.add("nativekb.set");
        host.kb(victim, "set custom horizontal");
        assertEquals(List.of("", "create duel"), reachedOther);
        assertEquals(List.of(), attacker.chat);
        assertContains(victim.chat, "Usage: /kb set PROFILE KEY VALUE");
    }

    @Test
    void theForkGetsItsLabelBack() {
        enableOnFork();
        host.disable();
        host.commands.dispatch(host.console, "kb reload");
        host.commands.dispatch(host.console, "ns:kb list");
        assertEquals(List.of("reload", "list"), reachedOther);
    }

    @Test
    void anotherPluginKeepsItAndOurMessagesNameOurLabel() {
        PluginCommand kits = new PluginCommand();
        kits.setExecutor((sender, command, label, words) -> reachedOther.add(String.join(" ", words)));
        host.commands.register("kits", kits, "kb");
        host.enable(CUSTOM);
        host.run(1);
        assertContains(host.console.read(), "Type /nativekb for NativeKB");
        host.kb("reload");
        assertEquals(List.of("reload"), reachedOther);
        host.commands.dispatch(host.console, "nativekb record");
        host.awaitCommands();
        String answer = host.console.read();
        assertContains(answer, "/nativekb record start.");
        assertFalse(answer.contains("/kb"), answer);
    }
}
