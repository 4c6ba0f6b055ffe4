package org.nativekb.command;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.bukkit.command.RemoteConsoleCommandSender;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Arc;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.Programs;
import org.nativekb.bridge.QueryResult;
import org.nativekb.platform.Effects;

/** The subcommands that compute. */
final class FigureCommands {
    private final CommandContext context;

    FigureCommands(CommandContext context) {
        this.context = context;
    }

    List<Subcommand> all() {
        return Arrays.asList(
                new Subcommand("predict [PROFILE OPTION...]", "show how far one hit pushes a player", RunsOn.WORKER,
                        (chat, arguments) -> ask(chat, "predict", "hit", arguments), context.profiles(),
                        context.options("hit")),
                new Subcommand("compare [PROFILE... OPTION...]", "compare how far profiles push a player",
                        RunsOn.WORKER,
                        (chat, arguments) -> ask(chat, "compare", "compare", arguments), context.profiles(),
                        context.profilesOrOptions("compare")),
                new Subcommand("bench", "measure NativeKB's speed", RunsOn.WORKER, (chat, arguments) -> {
                    context.background.run(chat, () -> chat.say(Programs.bench(context.engine)));
                    chat.say("Measuring the speed. This takes a few seconds."
                            + (chat.reader() instanceof RemoteConsoleCommandSender ? " See the console." : ""));
                }));
    }

    private void ask(Chat chat, String name, String query, List<String> arguments) throws InvalidInputException {
        if (arguments.isEmpty()) {
            chat.say("Type /kb " + name + " PROFILE. You can add these options:");
            chat.say(context.optionsOf(query));
        } else {
            QueryResult answer = context.ask(query, arguments);
            chat.say(answer.resultLines());
            if (chat.reader() instanceof Player && Effects.hasParticles() && !answer.arcs.isEmpty()) {
                draw(chat, answer.arcs);
            }
        }
    }

    private void draw(Chat chat, List<Arc> arcs) {
        context.tuning.draw((Player) chat.reader(), arcs);
        chat.say(arcs.size() == 1 ? "The flames in front of you show the flight. It ends in the green ring."
                : "The flames in front of you show a normal and a sprint hit for each profile. From the left: "
                + arcs.stream().map(arc -> arc.profile).distinct().collect(Collectors.joining(", ")) + ".");
    }
}
