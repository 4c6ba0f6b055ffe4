package org.nativekb.command;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.TabExecutor;
import org.bukkit.plugin.Plugin;
import org.nativekb.bridge.RefusedException;
import org.nativekb.config.LiveConfig;

/** /kb: finds the subcommand, and checks its permission and arguments. */
public final class KbCommand implements TabExecutor {
    private final Plugin plugin;
    private final LiveConfig config;
    private final List<Subcommand> subcommands;

    public KbCommand(Plugin plugin, LiveConfig config) {
        this.plugin = plugin;
        this.config = config;
        subcommands = Arrays.asList(new ReloadCommand(plugin.getServer(), config), new ListCommand(config),
                new ShowCommand(config));
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        List<String> typed = Arrays.stream(words).filter(word -> !word.isEmpty()).collect(Collectors.toList());
        if (plugin.getServer().isPrimaryThread()) {
            run(new Chat(sender), label, typed);
        } else {
            // Chat bridges and web consoles dispatch commands from their own threads.
            plugin.getServer().getScheduler().runTask(plugin, () -> run(new Chat(sender), label, typed));
        }
        return true;
    }

    @Override
    public List<String> onTabComplete(CommandSender sender, Command command, String label, String[] words) {
        if (words.length == 0 || !plugin.getServer().isPrimaryThread()) {
            return Collections.emptyList();
        }
        int last = words.length - 1;
        List<String> candidates = last == 0
                ? allowed(sender).stream().map(subcommand -> subcommand.name).collect(Collectors.toList())
                : named(allowed(sender), words[0])
                        .map(subcommand -> subcommand.candidates(Arrays.asList(words).subList(1, last)))
                        .orElse(Collections.emptyList());
        return candidates.stream().filter(name -> name.regionMatches(true, 0, words[last], 0, words[last].length()))
                .collect(Collectors.toList());
    }

    private void run(Chat chat, String label, List<String> words) {
        Subcommand subcommand = words.isEmpty() ? null : named(subcommands, words.get(0)).orElse(null);
        if (subcommand == null) {
            help(chat, label, words);
            return;
        }
        List<String> arguments = words.subList(1, words.size());
        if (!chat.reader().hasPermission(subcommand.permission())) {
            chat.refuse("That needs the permission " + subcommand.permission() + ".");
        } else if (arguments.size() < subcommand.fewestArguments || arguments.size() > subcommand.mostArguments) {
            chat.refuse("Usage: /" + label + " " + subcommand.usage);
        } else {
            try {
                subcommand.run(chat, arguments);
            } catch (RefusedException refusal) {
                chat.refuse(refusal.lines());
            }
        }
    }

    private void help(Chat chat, String label, List<String> words) {
        List<Subcommand> allowed = allowed(chat.reader());
        if (allowed.isEmpty()) {
            chat.refuse("You have no permission to use /" + label + ".");
            return;
        }
        if (!words.isEmpty() && !"help".equalsIgnoreCase(words.get(0))) {
            chat.refuse("There is no /" + label + " " + words.get(0) + ".");
        }
        chat.say("NativeKB " + plugin.getDescription().getVersion() + ": " + config.current().summary() + ".");
        config.trouble().ifPresent(chat::refuse);
        allowed.forEach(subcommand -> chat.say("/" + label + " " + subcommand.usage + " - " + subcommand.summary));
    }

    private List<Subcommand> allowed(CommandSender sender) {
        return subcommands.stream().filter(subcommand -> sender.hasPermission(subcommand.permission()))
                .collect(Collectors.toList());
    }

    private static Optional<Subcommand> named(List<Subcommand> among, String name) {
        return among.stream().filter(subcommand -> subcommand.name.equalsIgnoreCase(name)).findFirst();
    }
}
