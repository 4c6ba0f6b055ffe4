package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.nativekb.host.Rcon;
import org.nativekb.plugin.NativeKbPlugin;

/** Commands leave the server's thread, and still take effect in the order given. */
@Timeout(120)
class CommandOrderTest extends HostedTest {
    private class Sender implements CommandSender {
        final List<String> lines = new CopyOnWriteArrayList<>();
        final List<Boolean> wasOnServerThread = new CopyOnWriteArrayList<>();

        @Override
        public String getName() {
            return "@";
        }

        @Override
        public void sendMessage(String message) {
            lines.add(message);
            wasOnServerThread.add(host.isPrimaryThread());
        }

        @Override
        public boolean hasPermission(String name) {
            return true;
        }
    }

    /** Its terminal takes no line until it is released, and so holds up the thread that prints. */
    private final class SlowConsole extends Sender implements ConsoleCommandSender {
        final CompletableFuture<Void> release = new CompletableFuture<>();

        @Override
        public void sendMessage(String message) {
            assertFalse(host.isPrimaryThread(), message);
            release.join();
            super.sendMessage(message);
        }
    }

    private static String withArenas(int count) {
        return CUSTOM + "arenas:\n" + IntStream.range(0, count)
                .mapToObj(i -> "  Map" + i + ": {world: map" + i + ", profile: mmc}\n").collect(Collectors.joining());
    }

    private void type(CommandSender sender, String... commands) {
        for (String command : commands) {
            host.commands.dispatch(sender, "kb " + command);
        }
    }

    @Test
    void theServerGoesOnWhileCommandsWaitAndTheirOrderHolds() {
        host.enable(CUSTOM);
        SlowConsole console = new SlowConsole();
        type(console, "list", "create far custom", "set far horizontal 2", "assign Vic far", "why Vic", "history");
        assertHitGives(CUSTOM_PLAIN);
        console.release.complete(null);
        // The step that needs the server's thread gets it from a tick.
        while (!console.lines.toString().contains("Version 3")) {
            host.run(1);
        }
        assertHitGives("0,2000,16000");
        List<String> starts = List.of("Profiles:", "Created", "far:", "Assigned", "Last hit", "Version 1");
        assertEquals(starts, console.lines.stream().flatMap(line -> starts.stream().filter(line::startsWith)).toList());
    }

    @Test
    void anAssignmentWithNothingBeforeItTakesEffectAtOnce() {
        host.enable(CUSTOM);
        type(host.console, "assign Vic MMC");
        assertHitGives(MMC_PLAIN);
        assertContains(host.kb("assign Vic vanila"), "Did you mean 'vanilla'?");
    }

    @Test
    void rconHasItsWholeAnswerWhenTheCommandReturns() {
        host.enable(CUSTOM);
        type(host.console, "create far custom", "assign Vic far");
        assertContains(new Rcon(host.commands).run("kb set far horizontal 2"), "Sprint hit: slide");
        assertHitGives("0,2000,16000");
        assertContains(new Rcon(host.commands).run("kb history"), "by RCON: /kb set far horizontal 2");
    }

    @Test
    void editsJustBeforeAStopAreSaved() throws IOException {
        host.enable(CUSTOM);
        type(host.console, "create far custom", "assign Vic far", "set far horizontal 2");
        host.disable();
        assertContains(readConfig(), "horizontal: 2");
        assertContains(host.console.read(), "far: horizontal 1.25 -> 2");
    }

    @Test
    void anEditThatEndsDuringAStopSaysWhatItSaved() throws IOException {
        NativeKbPlugin plugin = new NativeKbPlugin();
        host.write(CUSTOM);
        host.enable(plugin);
        SlowConsole console = new SlowConsole();
        type(console, "list", "set custom hit-delay 4 ping-compensation on");
        CompletableFuture.runAsync(() -> {
            while (plugin.isEnabled()) {
                Thread.yield();
            }
            console.release.complete(null);
        });
        host.disable();
        assertContains(readConfig(), "hit-delay: 4");
        assertContains(console.lines, "ping-compensation off -> on");
        assertFalse(console.lines.toString().contains("failed"), console.lines::toString);
    }

    @Test
    void otherThreadsNeverListTheWorlds() {
        host.enable(CUSTOM + "arenas: {main: {world: 'minecraft:overworld', profile: mmc}}");
        assertContains(host.kb("set custom ping-compensation on"), "off -> on");
        assertEquals("mmc", CompletableFuture.supplyAsync(() -> profileOf(victim)).join());
    }

    @Test
    void aCommandBlockIsAnsweredOnTheServersThreadAFewLinesATick() {
        host.enable(withArenas(300));
        Sender block = new Sender();
        host.kb(block, "list");
        host.run(1);
        assertEquals(100, block.lines.size());
        host.run(3);
        assertContains(block.lines.get(block.lines.size() - 1), "Map299");
        assertFalse(block.wasOnServerThread.contains(false));
    }

    @Test
    void bindWarnsOnlyOfItsOwnArenaAndReloadOfAFew() {
        host.enable(withArenas(300));
        List<String> answer = host.kb("bind new mmc missing").lines().toList();
        assertEquals(2, answer.size(), answer::toString);
        assertContains(answer.get(1), "Arena 'new' matches no loaded world");
        assertEquals(1, host.kb("bind here mmc world").lines().count());
        assertContains(host.kb("reload"), "'map9' loads.\n\u00A7e... and 291 more arenas match no loaded world.");
    }

    @Test
    void completionFindsAFewAmongMany() {
        host.enable(withArenas(3000));
        List<String> expected = new ArrayList<>(List.of("Map299"));
        IntStream.range(0, 10).forEach(digit -> expected.add("Map299" + digit));
        assertEquals(expected, host.complete(host.console, "unbind mAP299"));
        assertEquals(200, host.complete(host.console, "unbind ").size());
        host.kb("create fast");
        assertEquals(List.of("fast", "floor"), host.complete(host.console, "compare mmc f"));
    }
}
