package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.TabExecutor;
import org.nativekb.command.ShortLabel.Fork;

/** /kb: finds the subcommand, checks its permission and arguments, and queues it. */
public final class KbCommand implements TabExecutor, AutoCloseable {
    /** WindSpigot and NachoSpigot take these with the same words as we do. */
    private static final List<String> ALSO_THE_FORKS = Arrays.asList("create", "delete");
    /** They change nothing. */
    private static final List<String> WARM_UP = Arrays.asList("help", "show server", "test player -", "dummy",
            "edit", "here", "pos1");
    /** For running commands, when the plugin starts or stops. */
    private static final long MAX_WAIT_MS = 20_000;

    private final CommandContext context;
    private final ShortLabel shortLabel;
    private final Replies replies;
    private final Editor editor;
    private final List<Subcommand> subcommands = new ArrayList<>();

    public KbCommand(CommandContext context) {
        this.context = context;
        shortLabel = new ShortLabel(context.plugin);
        replies = new Replies(context);
        HistoryCommands history = new HistoryCommands(context);
        TryCommands tries = new TryCommands(context);
        editor = new Editor(context, tries, history);
        subcommands.add(editor.subcommand());
        subcommands.addAll(tries.all());
        subcommands.addAll(new PlaceCommands(context).all());
        subcommands.addAll(new FileCommands(context).all());
        subcommands.addAll(new RuleCommands(context).all());
        subcommands.addAll(history.all());
        subcommands.addAll(new PlayerCommands(context).all());
        subcommands.addAll(new FigureCommands(context).all());
        subcommands.addAll(new ProposalCommands(context).all());
    }

    public void start() {
        context.plugin.getCommand(ShortLabel.FULL).setExecutor(this);
        context.staff.start();
        warmUp();
        // By the first tick, other plugins have registered their commands and loaded their worlds.
        context.scheduler.globally(() -> {
            shortLabel.claim();
            context.noteWorlds();
            Chat.log(context.plugin.getLogger(), CommandContext.fewOf(context.unmatchedArenas()));
            Chat.log(context.plugin.getLogger(), context.unmatchedRules());
        });
    }

    @Override
    public void close() {
        if (!context.queue.stop(MAX_WAIT_MS)) {
            context.plugin.getLogger().warning("NativeKB stopped before its last commands finished. "
                    + "After the next start, type /kb history to see which changes were saved.");
        }
        context.tuning.close();
        context.worker.stop(MAX_WAIT_MS / 4);
        shortLabel.release();
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] pieces) {
        if (context.plugin.getServer().isPrimaryThread()) {
            replies.answer(sender, chat -> route(chat, label, pieces));
        } else {
            // Chat bridges and web consoles dispatch commands from their own threads.
            context.scheduler.globally(() -> replies.answer(sender, chat -> route(chat, label, pieces)));
        }
        return true;
    }

    @Override
    public List<String> onTabComplete(CommandSender sender, Command command, String label, String[] pieces) {
        if (pieces.length == 0 || !context.plugin.getServer().isPrimaryThread()) {
            return Collections.emptyList();
        }
        String start = pieces[pieces.length - 1].replace("\"", "");
        List<String> words = Words.of(Arrays.asList(pieces).subList(0, pieces.length - 1));
        Fork fork = shortLabel.forkFor(sender, label).orElse(null);
        List<Subcommand> allowed = allowed(sender);
        Completer completer;
        if (words.isEmpty()) {
            List<String> names = Subcommand.namesOf(allowed);
            names.addAll(allowed.isEmpty() ? Collections.emptyList() : Collections.singletonList("help"));
            completer = none -> names;
        } else if (asksForHelp(words) && !allowed.isEmpty()) {
            completer = words.size() == 1 ? none -> Help.topics(allowed) : Completer.NOTHING;
        } else if (fork != null && !named(allowed, words.get(0)).isPresent()) {
            return fork.command.tabComplete(sender, label, pieces);
        } else {
            completer = named(allowed, words.get(0)).map(found -> found.completerAfter(argumentsOf(words)))
                    .orElse(Completer.NOTHING);
        }
        return completer.matches(argumentsOf(words), start).stream().map(Words::quoted).collect(Collectors.toList());
    }

    /** Java takes milliseconds to load the code that a command passes through. Better now than during a fight. */
    private void warmUp() {
        CommandSender console = context.plugin.getServer().getConsoleSender();
        for (String line : WARM_UP) {
            String[] pieces = line.split(" ");
            replies.answer(console, unused -> route(new Chat(console, dropped -> { }), ShortLabel.FULL, pieces));
            onTabComplete(console, null, ShortLabel.FULL, pieces);
        }
        context.queue.finish(MAX_WAIT_MS);
    }

    private static List<String> argumentsOf(List<String> words) {
        return words.subList(Math.min(1, words.size()), words.size());
    }

    private void route(Chat chat, String label, String[] pieces) {
        List<String> words = Words.of(Arrays.asList(pieces));
        Fork fork = shortLabel.forkFor(chat.reader(), label).orElse(null);
        if (!words.isEmpty() && Editor.CLICK.equals(words.get(0)) && !allowed(chat.reader()).isEmpty()) {
            context.queue.add(chat, RunsOn.SENDER, () -> editor.click(chat, argumentsOf(words)));
        } else if (fork == null) {
            run(chat, label, words);
        } else if (isOurs(chat.reader(), words)) {
            run(chat, label, words);
            if (asksForHelp(words) || ALSO_THE_FORKS.stream().anyMatch(words.get(0)::equalsIgnoreCase)) {
                context.queue.add(chat, RunsOn.WORKER,
                        () -> chat.say("That was NativeKB's /kb. For the server's own /kb, type /" + fork.label + "."));
            }
        } else {
            fork.command.execute(chat.reader(), label, pieces);
            if (!allowed(chat.reader()).isEmpty()) {
                chat.say("That was the server's own /kb. For NativeKB's commands, type /kb help.");
            }
        }
    }

    private boolean isOurs(CommandSender sender, List<String> words) {
        return asksForHelp(words) ? !allowed(sender).isEmpty() : named(allowed(sender), words.get(0))
                .filter(subcommand -> subcommand.accepts(argumentsOf(words))).isPresent();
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
        String missing = ProfileAccess.missingPermission(chat.reader(), subcommand, arguments);
        if (missing != null) {
            chat.refuse("You need the permission " + missing + ".");
        } else if (!subcommand.accepts(arguments)) {
            chat.refuse("Usage: /" + label + " " + subcommand.usage + ". If a name has spaces, put it in quotes.");
        } else {
            if (subcommand.thread != RunsOn.SERVER) {
                context.noteWorlds();
            }
            context.queue.add(chat, subcommand.thread, () -> subcommand.run(chat, arguments));
        }
    }

    private void help(Chat chat, String label, List<String> words) {
        List<Subcommand> allowed = allowed(chat.reader());
        if (allowed.isEmpty()) {
            chat.refuse("You do not have permission to use /" + label + ".");
            return;
        }
        context.queue.add(chat, RunsOn.WORKER, () -> new Help(context, chat, label, allowed).answer(words));
    }

    private List<Subcommand> allowed(CommandSender sender) {
        return subcommands.stream().filter(subcommand -> ProfileAccess.mayUse(sender, subcommand))
                .collect(Collectors.toList());
    }

    private static Optional<Subcommand> named(List<Subcommand> among, String name) {
        return among.stream().filter(subcommand -> subcommand.name.equalsIgnoreCase(name)).findFirst();
    }
}
