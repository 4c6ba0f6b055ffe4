package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bukkit.command.RemoteConsoleCommandSender;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Arc;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.Programs;
import org.nativekb.bridge.QueryResult;
import org.nativekb.config.ChangeResult;
import org.nativekb.server.Effects;

/** The subcommands that the library answers as the nkb command does. */
final class QueryCommands {
    private static final Pattern OPTION = Pattern.compile("(?i)-*(from|name|prefix)(=.*)?");
    private static final Pattern DIGIT = Pattern.compile("\\p{Nd}");
    private static final Pattern SEPARATOR = Pattern.compile("[ =:]");

    private final CommandContext context;
    private CompletableFuture<Void> bench = CompletableFuture.completedFuture(null);

    QueryCommands(CommandContext context) {
        this.context = context;
    }

    List<Subcommand> all() {
        ServerFiles configurations = ServerFiles.configurations(context.plugin.getDataFolder());
        ServerFiles recordings = ServerFiles.recordings(context.plugin.getDataFolder());
        Completer profiles = context.profiles();
        return Arrays.asList(
                query("predict [PROFILE OPTION...]", "show how far one hit pushes a player", "hit",
                        (chat, arguments) -> predict(chat, "hit", arguments), profiles, Completer.NOTHING),
                query("compare [PROFILE... OPTION...]", "compare how far profiles push a player", "compare",
                        (chat, arguments) -> predict(chat, "compare", arguments), profiles, profiles),
                new Subcommand("bench", "measure NativeKB's speed", context.worker, this::bench),
                query("import [FILE OPTION...]", "import profiles from another plugin or fork, or from pasted values",
                        "import", (chat, typed) -> addProfiles(chat, "import", typed, toImport(typed, configurations)),
                        configurations, Completer.NOTHING),
                query("tune [PROFILE OPTION...]", "create a profile that pushes as far as you want", "tune",
                        (chat, typed) -> addProfiles(chat, "tune", typed, typed), profiles, Completer.NOTHING),
                query("fit [RECORDING OPTION...]", "create a profile that copies the knockback in a recording", "fit",
                        (chat, typed) -> addProfiles(chat, "fit", typed, withPath(typed, recordings)), recordings,
                        Completer.NOTHING));
    }

    /** With no arguments it lists the query's options. {@code more} is completed beside those. */
    private Subcommand query(String usage, String summary, String query, Subcommand.Action action, Completer subjects,
            Completer more) {
        QueryOptions options = new QueryOptions(query);
        return new Subcommand(usage, summary, context.worker, (chat, arguments) -> {
            if (arguments.isEmpty()) {
                options.showUsage(chat, usage.replaceFirst("\\[(\\w+).*", "$1"));
            } else {
                action.run(chat, arguments);
            }
        }, subjects, options.completerOr(more));
    }

    /** Later commands need not wait for it. */
    private void bench(Chat chat, List<String> arguments) throws InvalidInputException {
        if (!bench.isDone()) {
            throw new InvalidInputException("/kb bench is still running. Wait a few seconds, then try again.");
        }
        bench = CompletableFuture.supplyAsync(() -> Programs.bench(context.engine), context.scheduler::inBackground)
                .thenAccept(chat::info).exceptionally(failure -> context.runner.report(chat, failure));
        chat.info("Measuring the speed. This takes a few seconds."
                + (chat.sender() instanceof RemoteConsoleCommandSender ? " See the console." : ""));
    }

    private void predict(Chat chat, String query, List<String> arguments) throws InvalidInputException {
        QueryResult answer = context.query(query, arguments);
        List<Arc> arcs = answer.arcs;
        chat.info(answer.resultLines());
        if (chat.sender() instanceof Player && Effects.hasParticles() && !arcs.isEmpty()) {
            context.tuning.draw((Player) chat.sender(), arcs);
            chat.info(arcs.size() == 1 ? "The flames in front of you show the flight. It ends in the green ring."
                    : "The flames in front of you show a normal and a sprint hit for each profile. From the left: "
                    + arcs.stream().map(arc -> arc.profile).distinct().collect(Collectors.joining(", ")) + ".");
        }
    }

    /** Adds the profiles that the query computes from {@code words} to knockback.yml, as one edit. */
    private void addProfiles(Chat chat, String query, List<String> typed, List<String> words)
            throws InvalidInputException {
        QueryResult answer = context.query(query, words);
        context.worker.then(() -> {
            ChangeResult result = context.edit(chat, Arguments.prepend(query, typed),
                    Arrays.asList("merge", answer.result));
            chat.info(answer.messages);
            chat.showResult(result);
        });
    }

    private static List<String> withPath(List<String> arguments, ServerFiles files) throws InvalidInputException {
        return Arguments.prepend(files.find(arguments.get(0)), arguments.subList(1, arguments.size()));
    }

    /** The arguments for the library: a checked path or the pasted list as one string, then the options. */
    private static List<String> toImport(List<String> arguments, ServerFiles files) throws InvalidInputException {
        List<String> subject = new ArrayList<>();
        List<String> options = new ArrayList<>();
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext();) {
            String word = rest.next();
            boolean isOption = OPTION.matcher(word).matches();
            (isOption ? options : subject).add(word);
            if (isOption && !word.contains("=") && rest.hasNext()) {
                options.add(rest.next());
            }
        }
        String text = String.join(" ", subject);
        List<String> words = new ArrayList<>();
        if (subject.isEmpty()) {
            throw new InvalidInputException("Type a file name, or paste values like this: friction 2 horizontal 0.35 "
                    + "vertical 0.35");
        } else if (files.hasExtension(text)) {
            words.add(files.find(text));
        } else if (!files.hasExtension(subject.get(0)) && DIGIT.matcher(text).find()
                && SEPARATOR.matcher(text).find()) {
            words.add("--values=" + text);
        } else {
            words.addAll(withPath(subject, files));
        }
        words.addAll(options);
        return words;
    }
}
