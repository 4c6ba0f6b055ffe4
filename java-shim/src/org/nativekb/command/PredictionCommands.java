package org.nativekb.command;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.bukkit.command.RemoteConsoleCommandSender;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Arc;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.Programs;
import org.nativekb.bridge.QueryResult;
import org.nativekb.server.Effects;

/** /kb predict, compare and bench. */
final class PredictionCommands {
    private final CommandContext context;
    private CompletableFuture<Void> bench = CompletableFuture.completedFuture(null);

    PredictionCommands(CommandContext context) {
        this.context = context;
    }

    List<Subcommand> all() {
        QueryOptions hit = new QueryOptions("hit");
        QueryOptions compare = new QueryOptions("compare");
        return Arrays.asList(
                new Subcommand("predict [PROFILE OPTION...]", "show how far one hit pushes a player", context.worker,
                        (chat, arguments) -> predict(chat, "predict", hit, arguments), context.profiles(),
                        hit.completer()),
                new Subcommand("compare [PROFILE... OPTION...]", "compare how far profiles push a player",
                        context.worker, (chat, arguments) -> predict(chat, "compare", compare, arguments),
                        context.profiles(), compare.completerOr(context.profiles())),
                new Subcommand("bench", "measure NativeKB's speed", context.worker, this::bench));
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

    private void predict(Chat chat, String name, QueryOptions options, List<String> arguments)
            throws InvalidInputException {
        if (arguments.isEmpty()) {
            options.showUsage(chat, name + " PROFILE");
        } else {
            QueryResult answer = context.query(options.query, arguments);
            chat.info(answer.resultLines());
            if (chat.sender() instanceof Player && Effects.hasParticles() && !answer.arcs.isEmpty()) {
                draw(chat, answer.arcs);
            }
        }
    }

    private void draw(Chat chat, List<Arc> arcs) {
        context.tuning.draw((Player) chat.sender(), arcs);
        chat.info(arcs.size() == 1 ? "The flames in front of you show the flight. It ends in the green ring."
                : "The flames in front of you show a normal and a sprint hit for each profile. From the left: "
                + arcs.stream().map(arc -> arc.profile).distinct().collect(Collectors.joining(", ")) + ".");
    }
}
