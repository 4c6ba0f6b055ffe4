package org.nativekb.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.bukkit.plugin.PluginDescriptionFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nativekb.host.Bot;
import org.nativekb.host.Host;
import org.nativekb.plugin.NativeKbPlugin;
import org.nativekb.server.Scheduler;

/** As on Folia, where the sender belongs to another thread than the one that takes the command. */
class CommandRunnerTest {
    private static final int PATIENCE_MS = 60_000;

    private final List<String> done = new CopyOnWriteArrayList<>();
    private final List<Runnable> playersTasks = new CopyOnWriteArrayList<>();
    private volatile boolean isOnPlayersThread;
    private NativeKbPlugin plugin;
    private Host host;
    private Bot player;
    private Chat chat;
    private CommandRunner runner;

    @BeforeEach
    void start(@TempDir Path folder) {
        host = new Host(folder);
        player = host.join(0);
        chat = new Chat(player);
        plugin = new NativeKbPlugin();
        plugin.attach(host, new PluginDescriptionFile("NativeKB", "1"), null, host.console);
        InvocationHandler regions = (proxy, method, arguments) -> {
            if ("soon".equals(method.getName())) {
                playersTasks.add((Runnable) arguments[1]);
            }
            return "owns".equals(method.getName()) ? isOnPlayersThread : null;
        };
        runner = new CommandRunner(plugin, (Scheduler) Proxy.newProxyInstance(getClass().getClassLoader(),
                new Class<?>[] {Scheduler.class}, regions));
    }

    @AfterEach
    void stop() {
        runner.stop(PATIENCE_MS);
        host.close();
    }

    private void runPlayersTask() {
        isOnPlayersThread = true;
        playersTasks.get(0).run();
        isOnPlayersThread = false;
    }

    @Test
    void aCommandsStepsComeBeforeTheNextCommand() {
        runner.sender.add(chat, () -> {
            done.add("read the place");
            runner.worker.then(() -> done.add("save on the worker: " + !host.isPrimaryThread()));
        });
        runner.server.add(chat, () -> done.add("assign on the server: " + host.isPrimaryThread()));
        assertFalse(runner.finish(0));
        assertEquals(List.of(), done);
        runPlayersTask();
        assertTrue(runner.finish(PATIENCE_MS));
        assertEquals(List.of("read the place", "save on the worker: true", "assign on the server: true"), done);
    }

    @Test
    void aPlayerWhoLeavesHoldsUpNobodyForEver() {
        runner.sender.add(chat, () -> done.add("never"));
        runner.worker.add(chat, () -> done.add("next"));
        assertTrue(runner.finish(PATIENCE_MS));
        runPlayersTask();
        assertEquals(List.of("next"), done);
    }

    @Test
    void aStopDoesNotWaitForAPlayersThread() {
        plugin.markDisabled();
        runner.sender.add(chat, () -> done.add("never"));
        runner.server.add(chat, () -> done.add("next"));
        assertEquals(List.of("next"), done);
        assertTrue(player.chat.get(0).contains("too busy"), player.chat::toString);
    }

    @Test
    void manyCommandsBehindASlowOneNeedNoDeepStack() {
        AtomicInteger count = new AtomicInteger();
        runner.sender.add(chat, () -> done.add("slow"));
        for (int command = 0; command < 20_000; command++) {
            runner.server.add(chat, count::incrementAndGet);
        }
        assertEquals(0, count.get());
        runPlayersTask();
        assertEquals(20_000, count.get());
    }

    @Test
    void aCommandThatAnotherOneGivesWaitsForIt() {
        runner.server.add(chat, () -> {
            runner.server.add(chat, () -> done.add("inner"));
            done.add("outer");
        });
        assertEquals(List.of("outer", "inner"), done);
    }

    @Test
    void aSenderWhoCannotBeToldOfAFailureCostsNobodyElseACommand() {
        Chat broken = new Chat(player, line -> {
            throw new IllegalStateException("gone");
        });
        runner.server.add(broken, () -> broken.info("hello"));
        runner.server.add(chat, () -> done.add("next"));
        assertEquals(List.of("next"), done);
    }

    @Test
    void aCommandThatFailsSaysSoAndTheNextOneRuns() {
        runner.worker.add(chat, () -> {
            throw new IllegalStateException("no memory");
        });
        runner.worker.add(chat, () -> done.add("next"));
        assertTrue(runner.finish(PATIENCE_MS));
        assertEquals(List.of("next"), done);
        assertTrue(player.chat.get(0).contains("The command failed"), player.chat::toString);
    }
}
