package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.command.RemoteConsoleCommandSender;
import org.bukkit.command.TabExecutor;
import org.bukkit.entity.Player;
import org.nativekb.command.CommandAlias.Fork;

/** /kb: finds the subcommand, checks its permission and arguments, and queues it. */
public final class KbCommand implements TabExecutor, AutoCloseable {
    /** The /kb of WindSpigot and NachoSpigot has these too, with the same arguments. */
    private static final List<String> SHARED_WITH_FORKS = Arrays.asList("create", "delete");
    /** How long a start or a stop waits for running commands. */
    private static final long MAX_WAIT_MS = 20_000;
    /** RCON blocks the server thread, so a longer wait would lag players and alarm the watchdog. */
    private static final long MAX_RCON_WAIT_MS = 5000;

    private final CommandContext context;
    private final CommandAlias alias;
    private final Editor editor;
    private final List<Subcommand> subcommands = new ArrayList<>();

    public KbCommand(CommandContext context) {
        this.context = context;
        alias = new CommandAlias(context.plugin);
        HistoryCommands history = new HistoryCommands(context);
        TestCommands testCommands = new TestCommands(context);
        editor = new Editor(context, testCommands, history);
        subcommands.add(editor.subcommand());
        subcommands.addAll(testCommands.all());
        subcommands.addAll(new ArenaCommands(context).all());
        subcommands.addAll(new FileCommands(context).all());
        subcommands.addAll(new RuleCommands(context).all());
        subcommands.addAll(history.all());
        subcommands.addAll(new PlayerCommands(context).all());
        subcommands.addAll(new PredictionCommands(context).all());
        subcommands.addAll(new NewProfileCommands(context).all());
    }

    public void start() {
        context.plugin.getCommand(CommandAlias.FULL).setExecutor(this);
        context.undoNotifier.start();
        // By the first tick, other plugins have registered their commands and loaded their worlds.
        context.scheduler.globally(() -> {
            alias.claim();
            context.cacheWorlds();
            Chat.log(context.plugin.getLogger(), context.unmatchedWarnings());
        });
    }

    @Override
    public void close() {
        if (!context.runner.finish(MAX_WAIT_MS)) {
            context.plugin.getLogger().warning("NativeKB stopped before its last commands finished. "
                    + "After the next start, type /kb history to see which changes were saved.");
        }
        context.tuning.close();
        context.runner.stop(MAX_WAIT_MS / 4);
        alias.release();
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] rawArguments) {
        if (context.plugin.getServer().isPrimaryThread()) {
            answer(sender, label, rawArguments);
        } else {
            // Chat bridges and web consoles dispatch commands from their own threads.
            context.scheduler.globally(() -> answer(sender, label, rawArguments));
        }
        return true;
    }

    @Override
    public List<String> onTabComplete(CommandSender sender, Command command, String label, String[] rawArguments) {
        if (rawArguments.length == 0 || !context.plugin.getServer().isPrimaryThread()) {
            return Collections.emptyList();
        }
        String start = rawArguments[rawArguments.length - 1].replace("\"", "");
        List<String> words = Arguments.of(Arrays.asList(rawArguments).subList(0, rawArguments.length - 1));
        Fork fork = alias.forkFor(sender, label).orElse(null);
        List<Subcommand> allowed = allowed(sender);
        Completer completer;
        if (words.isEmpty()) {
            List<String> names = Subcommand.namesOf(allowed);
            names.addAll(allowed.isEmpty() ? Collections.emptyList() : Collections.singletonList("help"));
            completer = none -> names;
        } else if (asksForHelp(words) && !allowed.isEmpty()) {
            completer = words.size() == 1 ? none -> Help.topics(allowed) : Completer.NOTHING;
        } else if (fork != null && !named(allowed, words.get(0)).isPresent()) {
            return fork.command.tabComplete(sender, label, rawArguments);
        } else {
            completer = named(allowed, words.get(0)).map(found -> found.completerAfter(argumentsOf(words)))
                    .orElse(Completer.NOTHING);
        }
        return completer.matches(argumentsOf(words), start).stream().map(Arguments::quoted)
                .collect(Collectors.toList());
    }

    private static List<String> argumentsOf(List<String> words) {
        return words.subList(Math.min(1, words.size()), words.size());
    }

    private void answer(CommandSender sender, String label, String[] rawArguments) {
        if (sender instanceof Player) {
            route(new Chat(sender), label, rawArguments);
        } else if (sender instanceof RemoteConsoleCommandSender) {
            answerRcon(sender, label, rawArguments);
        } else if (sender instanceof ConsoleCommandSender) {
            // A terminal can take a millisecond for each line.
            route(new Chat(sender, line -> context.runner.runOnWorker(() -> sender.sendMessage(line))), label,
                    rawArguments);
        } else {
            route(new Chat(sender, new ThrottledOutput(context, sender)), label, rawArguments);
        }
    }

    /** RCON replies with the lines sent before the command returns. Later lines go to the console. */
    private void answerRcon(CommandSender rcon, String label, String[] rawArguments) {
        Queue<String> lines = new ConcurrentLinkedQueue<>();
        CompletableFuture<Void> returned = new CompletableFuture<>();
        route(new Chat(rcon, line -> {
            lines.add(line);
            returned.thenRun(() -> drain(lines, late -> context.plugin.getLogger().info(Chat.withoutColour(late))));
        }), label, rawArguments);
        boolean isComplete = context.runner.finish(MAX_RCON_WAIT_MS);
        drain(lines, rcon::sendMessage);
        if (!isComplete) {
            rcon.sendMessage("The command is still running. The result will be in the console.");
        }
        returned.complete(null);
    }

    private static void drain(Queue<String> lines, Consumer<String> output) {
        for (String line = lines.poll(); line != null; line = lines.poll()) {
            output.accept(line);
        }
    }

    private void route(Chat chat, String label, String[] rawArguments) {
        List<String> words = Arguments.of(Arrays.asList(rawArguments));
        Fork fork = alias.forkFor(chat.sender(), label).orElse(null);
        if (!words.isEmpty() && Editor.CLICK.equals(words.get(0)) && !allowed(chat.sender()).isEmpty()) {
            context.sender.add(chat, () -> editor.click(chat, argumentsOf(words)));
        } else if (fork == null) {
            run(chat, label, words);
        } else if (isOurs(chat.sender(), words)) {
            run(chat, label, words);
            if (asksForHelp(words) || SHARED_WITH_FORKS.stream().anyMatch(words.get(0)::equalsIgnoreCase)) {
                String hint = "That was NativeKB's /kb. For the server's own /kb, type /" + fork.label + ".";
                context.worker.add(chat, () -> chat.info(hint));
            }
        } else {
            fork.command.execute(chat.sender(), label, rawArguments);
            if (!allowed(chat.sender()).isEmpty()) {
                chat.info("That was the server's own /kb. For NativeKB's commands, type /kb help.");
            }
        }
    }

    private boolean isOurs(CommandSender sender, List<String> words) {
        if (asksForHelp(words)) {
            return !allowed(sender).isEmpty();
        }
        Subcommand subcommand = named(subcommands, words.get(0)).orElse(null);
        return subcommand != null && ProfilePermissions.mayUse(sender, subcommand)
                && subcommand.accepts(argumentsOf(words));
    }

    private static boolean asksForHelp(List<String> words) {
        return words.isEmpty() || "help".equalsIgnoreCase(words.get(0));
    }

    private void run(Chat chat, String label, List<String> words) {
        Subcommand subcommand = words.isEmpty() ? null : named(subcommands, words.get(0)).orElse(null);
        if (subcommand == null) {
            help(chat, label, words);
            return;
        }
        List<String> arguments = argumentsOf(words);
        String missing = ProfilePermissions.missingPermission(chat.sender(), subcommand, arguments);
        if (missing != null) {
            chat.error(ProfilePermissions.denial(missing));
        } else if (!subcommand.accepts(arguments)) {
            chat.error("Usage: /" + label + " " + subcommand.usage + ". If a name has spaces, put it in quotes.");
        } else {
            if (subcommand.thread != context.server) {
                context.cacheWorlds();
            }
            subcommand.thread.add(chat, () -> subcommand.run(chat, arguments));
        }
    }

    private void help(Chat chat, String label, List<String> words) {
        List<Subcommand> allowed = allowed(chat.sender());
        if (allowed.isEmpty()) {
            chat.error("You do not have permission to use /" + label + ".");
            return;
        }
        context.worker.add(chat, () -> new Help(context, chat, label, allowed).answer(words));
    }

    private List<Subcommand> allowed(CommandSender sender) {
        return subcommands.stream().filter(subcommand -> ProfilePermissions.mayUse(sender, subcommand))
                .collect(Collectors.toList());
    }

    private static Optional<Subcommand> named(List<Subcommand> among, String name) {
        for (Subcommand subcommand : among) {
            if (subcommand.name.equalsIgnoreCase(name)) {
                return Optional.of(subcommand);
            }
        }
        return Optional.empty();
    }
}
