package org.nativekb.host;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.command.RemoteConsoleCommandSender;
import org.bukkit.command.SimpleCommandMap;

/** Bukkit's command map: a label stays with whoever had it first, and PREFIX:LABEL always works. */
public final class Commands extends SimpleCommandMap {
    private static class Stranger implements CommandSender {
        final List<String> lines = new ArrayList<>();
        final CompletableFuture<Object> answered = new CompletableFuture<>().orTimeout(2, TimeUnit.MINUTES);

        @Override
        public String getName() {
            return "Stranger";
        }

        @Override
        public void sendMessage(String message) {
            answered.complete(lines.add(message));
        }

        @Override
        public boolean hasPermission(String name) {
            return false;
        }
    }

    private static final class RconStranger extends Stranger implements RemoteConsoleCommandSender {
    }

    private static final class ConsoleStranger extends Stranger implements ConsoleCommandSender {
    }

    public void register(String prefix, Command command, String... labels) {
        for (String label : labels) {
            knownCommands.put(prefix + ":" + label, command);
            knownCommands.putIfAbsent(label, command);
        }
    }

    public void dispatch(CommandSender sender, String line) {
        String[] words = line.split(" ");
        knownCommands.get(words[0]).execute(sender, words[0], Arrays.copyOfRange(words, 1, words.length));
    }

    public List<String> complete(CommandSender sender, String line) {
        String[] words = line.split(" ", -1);
        return knownCommands.get(words[0]).tabComplete(sender, words[0], Arrays.copyOfRange(words, 1, words.length));
    }

    /** Asks as two senders who are refused: RCON waits for all commands, and the console's lines come in order. */
    void awaitAnswers() {
        Stranger stranger;
        do {
            stranger = new RconStranger();
            dispatch(stranger, "nativekb list");
        } while (stranger.lines.size() > 1);
        stranger = new ConsoleStranger();
        dispatch(stranger, "nativekb list");
        stranger.answered.join();
    }

    void unregister(Command command) {
        knownCommands.values().removeIf(known -> known == command);
    }
}
