package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.command.RemoteConsoleCommandSender;
import org.bukkit.command.TabExecutor;
import org.bukkit.entity.Player;

/** /kb: finds the subcommand, checks its permission and arguments, and queues it. */
public final class KbCommand implements TabExecutor, AutoCloseable {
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
        alias = new CommandAlias(context);
        HistoryCommands history = new HistoryCommands(context);
        TestCommands testCommands = new TestCommands(context);
        PlayerCommands players = new PlayerCommands(context);
        editor = new Editor(context, testCommands, history);
        subcommands.add(editor.subcommand());
        subcommands.addAll(testCommands.all());
        subcommands.addAll(new ArenaCommands(context).all());
        subcommands.addAll(new FileCommands(context).all());
        subcommands.add(players.kit());
        subcommands.addAll(history.all());
        subcommands.addAll(players.all());
        subcommands.addAll(new QueryCommands(context).all());
    }

    public void start() {
        context.plugin.getCommand(CommandAlias.FULL).setExecutor(this);
        context.undoNotifier.start();
        // A command may save its change while the plugin is being disabled. The change still stands.
        context.manager.live.whenChanged(() -> context.runner.unlessDisabled(context.combat.features::refresh));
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
        ForkCommand named = alias.forkNamed(label);
        if (named != null) {
            return named.command.testPermissionSilent(sender) ? named.command.tabComplete(sender, label, rawArguments)
                    : Collections.emptyList();
        }
        String start = rawArguments[rawArguments.length - 1].replace("\"", "");
        List<String> words = Arguments.of(Arrays.asList(rawArguments).subList(0, rawArguments.length - 1));
        ForkCommand fork = alias.forkFor(sender, label);
        List<Subcommand> allowed = allowed(sender);
        Subcommand subcommand = words.isEmpty() ? null : named(allowed, words.get(0));
        Completer completer = Completer.NOTHING;
        if (words.isEmpty()) {
            List<String> names = Subcommand.namesOf(allowed);
            names.addAll(allowed.isEmpty() ? Collections.emptyList() : Collections.singletonList("help"));
            completer = (none, typed) -> names;
        } else if (asksForHelp(words) && !allowed.isEmpty()) {
            completer = words.size() == 1 ? (none, typed) -> Help.topics(allowed) : Completer.NOTHING;
        } else if (subcommand != null) {
            completer = subcommand.completerAfter(argumentsOf(words));
        } else if (fork != null) {
            return fork.command.tabComplete(sender, label, rawArguments);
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
            returned.thenRun(() -> CommandRunner.drain(lines,
                    late -> context.plugin.getLogger().info(Chat.withoutColour(late))));
        }), label, rawArguments);
        boolean isComplete = context.runner.finish(MAX_RCON_WAIT_MS);
        CommandRunner.drain(lines, rcon::sendMessage);
        if (!isComplete) {
            rcon.sendMessage("The command is still running. The result will be in the console.");
        }
        returned.complete(null);
    }

    private void route(Chat chat, String label, String[] rawArguments) {
        List<String> words = Arguments.of(Arrays.asList(rawArguments));
        ForkCommand named = alias.forkNamed(label);
        ForkCommand fork = alias.forkFor(chat.sender(), label);
        boolean mayUseOurs = !allowed(chat.sender()).isEmpty();
        if (named != null) {
            named.run(chat, label, rawArguments);
        } else if (!words.isEmpty() && Editor.CLICK.equals(words.get(0)) && mayUseOurs) {
            context.sender.add(chat, () -> editor.click(chat, argumentsOf(words)));
        } else if (fork != null && !mayUseOurs) {
            fork.run(chat, label, rawArguments);
        } else if (fork != null && isForFork(chat.sender(), fork, words)) {
            fork.run(chat, label, rawArguments);
            chat.info("That was the server's own /kb. For NativeKB's commands, type /kb help.");
        } else {
            run(chat, label, words);
            if (fork != null && mayMeanFork(words)) {
                String hint = "That was NativeKB's /kb. For the server's own /kb, type /" + fork.label + ".";
                context.worker.add(chat, () -> chat.info(hint));
            }
        }
    }

    private boolean isForFork(CommandSender sender, ForkCommand fork, List<String> words) {
        return ForkCommand.isShared(words) ? named(allowed(sender), words.get(0)) == null : fork.isPlainlyItsOwn(words);
    }

    private boolean mayMeanFork(List<String> words) {
        Subcommand subcommand = words.isEmpty() ? null : named(subcommands, words.get(0));
        return subcommand == null || ForkCommand.isShared(words)
                || ForkCommand.hasNamesake(subcommand.name) && !subcommand.accepts(argumentsOf(words));
    }

    private static boolean asksForHelp(List<String> words) {
        return words.isEmpty() || "help".equalsIgnoreCase(words.get(0));
    }

    private void run(Chat chat, String label, List<String> words) {
        Subcommand subcommand = words.isEmpty() ? null : named(subcommands, words.get(0));
        if (subcommand == null) {
            List<Subcommand> allowed = allowed(chat.sender());
            if (allowed.isEmpty()) {
                chat.error("You do not have permission to use /" + label + ".");
            } else {
                context.worker.add(chat, () -> new Help(context, chat, label, allowed).answer(words));
            }
            return;
        }
        List<String> arguments = argumentsOf(words);
        String missing = subcommand.missingPermission(chat.sender(), arguments);
        if (missing != null) {
            chat.error(Subcommand.denial(missing));
        } else if (!subcommand.accepts(arguments)) {
            chat.error("Usage: /" + label + " " + subcommand.usage + ". If a name has spaces, put it in quotes.");
        } else {
            if (subcommand.thread != context.server) {
                context.cacheWorlds();
            }
            subcommand.thread.add(chat, () -> subcommand.run(chat, arguments));
        }
    }

    private List<Subcommand> allowed(CommandSender sender) {
        return subcommands.stream().filter(subcommand -> subcommand.isAllowed(sender)).collect(Collectors.toList());
    }

    /** Null if there is none. */
    private static Subcommand named(List<Subcommand> among, String name) {
        return among.stream().filter(subcommand -> subcommand.name.equalsIgnoreCase(name)).findFirst().orElse(null);
    }
}
