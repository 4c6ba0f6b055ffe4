package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.PluginCommand;
import org.junit.jupiter.api.Test;
import org.nativekb.host.Rcon;

/** Servers on which /kb is somebody else's. */
class SharedCommandTest extends HostedTest {
    private static final String FORKS_PERMISSION = "windspigot.command.knockback";

    private final List<String> reachedOther = new ArrayList<>();

    private void enableOnFork() {
        host.commands.register("ns", new Command() {
            @Override
            public boolean execute(CommandSender sender, String label, String[] words) {
                return reachedOther.add(String.join(" ", words));
            }

            @Override
            public List<String> tabComplete(CommandSender sender, String label, String[] words) {
                return List.of("the fork's");
            }

            @Override
            public boolean testPermissionSilent(CommandSender sender) {
                return sender.hasPermission(FORKS_PERMISSION);
            }
        }, "kb");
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
        assertContains(host.kb("relaod"), "That was the server's own /kb");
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
        attacker.permissions.add(FORKS_PERMISSION);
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
        assertEquals(List.of("reload"), reachedOther);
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
