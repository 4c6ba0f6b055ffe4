package org.nativekb.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.plugin.PluginDescriptionFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nativekb.host.Bot;
import org.nativekb.host.Host;
import org.nativekb.platform.Scheduler;
import org.nativekb.plugin.NativeKbPlugin;

/** As on Folia, where the sender belongs to another thread than the one that takes the command. */
class CommandQueueTest {
    private static final int PATIENCE_MS = 60_000;

    private final List<String> done = new CopyOnWriteArrayList<>();
    private final List<Runnable> playersTasks = new CopyOnWriteArrayList<>();
    private final Worker worker = new Worker();
    private Host host;
    private Bot player;
    private Chat chat;
    private CommandQueue queue;

    @BeforeEach
    void start(@TempDir Path folder) {
        host = new Host(folder);
        player = host.join(0);
        chat = new Chat(player);
        NativeKbPlugin plugin = new NativeKbPlugin();
        plugin.attach(host, new PluginDescriptionFile("NativeKB", "1"), null, host.console);
        InvocationHandler regions = (proxy, method, arguments) -> {
            if ("soon".equals(method.getName())) {
                playersTasks.add((Runnable) arguments[1]);
            }
            return "owns".equals(method.getName()) ? false : null;
        };
        queue = new CommandQueue(plugin, (Scheduler) Proxy.newProxyInstance(getClass().getClassLoader(),
                new Class<?>[] {Scheduler.class}, regions), worker);
    }

    @AfterEach
    void stop() {
        worker.stop(PATIENCE_MS);
        host.close();
    }

    @Test
    void aCommandsStepsComeBeforeTheNextCommand() {
        queue.add(chat, RunsOn.SENDER, () -> {
            done.add("read the place");
            queue.then(chat, RunsOn.WORKER, () -> done.add("save on the worker: " + worker.isThisThread()));
        });
        queue.add(chat, RunsOn.SERVER, () -> done.add("assign on the server: " + host.isPrimaryThread()));
        assertFalse(queue.finish(0));
        assertEquals(List.of(), done);
        playersTasks.get(0).run();
        assertTrue(queue.finish(PATIENCE_MS));
        assertEquals(List.of("read the place", "save on the worker: true", "assign on the server: true"), done);
    }

    @Test
    void aPlayerWhoLeavesHoldsUpNobodyForEver() {
        queue.add(chat, RunsOn.SENDER, () -> done.add("never"));
        queue.add(chat, RunsOn.WORKER, () -> done.add("next"));
        assertTrue(queue.finish(PATIENCE_MS));
        playersTasks.get(0).run();
        assertEquals(List.of("next"), done);
    }

    @Test
    void aCommandThatFailsSaysSoAndTheNextOneRuns() {
        queue.add(chat, RunsOn.WORKER, () -> {
            throw new IllegalStateException("no memory");
        });
        queue.add(chat, RunsOn.WORKER, () -> done.add("next"));
        assertTrue(queue.finish(PATIENCE_MS));
        assertEquals(List.of("next"), done);
        assertTrue(player.chat.get(0).contains("The command failed"), player.chat::toString);
    }
}
