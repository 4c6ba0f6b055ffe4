package org.nativekb.host;

import java.util.Arrays;
import java.util.List;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.SimpleCommandMap;

/** Bukkit's command map: a label stays with whoever had it first, and PREFIX:LABEL always works. */
public final class Commands extends SimpleCommandMap {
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

    void unregister(Command command) {
        knownCommands.values().removeIf(known -> known == command);
    }
}
