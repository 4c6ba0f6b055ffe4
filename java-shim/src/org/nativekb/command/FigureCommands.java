package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.nativekb.bridge.Programs;
import org.nativekb.bridge.RefusedException;
import org.nativekb.command.Subcommand.Completer;

/** The subcommands that compute. One that takes more than microseconds runs off the server's thread. */
final class FigureCommands {
    private final Workbench bench;

    FigureCommands(Workbench bench) {
        this.bench = bench;
    }

    List<Subcommand> all() {
        Completer profilesAndOptions = arguments -> {
            List<String> candidates = new ArrayList<>(bench.reports().profileNames());
            candidates.addAll(bench.options("compare").candidates(arguments));
            return candidates;
        };
        return Arrays.asList(
                new Subcommand("predict [PROFILE OPTION...]", "say in blocks what one hit does",
                        (chat, arguments) -> ask(chat, "predict", "hit", arguments), bench.profiles(),
                        bench.options("hit")),
                new Subcommand("compare [PROFILE... OPTION...]", "set profiles side by side in blocks",
                        (chat, arguments) -> ask(chat, "compare", "compare", arguments), bench.profiles(),
                        profilesAndOptions),
                new Subcommand("bench", "time the engine on this machine", (chat, arguments) -> {
                    bench.background.run(chat, () -> chat.say(Programs.bench(bench.engine)));
                    chat.say("Timing the engine. This takes a few seconds.");
                }));
    }

    private void ask(Chat chat, String name, String query, List<String> arguments) throws RefusedException {
        Background.Job job = () -> chat.say(bench.askFromAnyThread(query, arguments).resultLines());
        if (arguments.isEmpty()) {
            chat.say("Write /kb " + name + ", a profile's name, then any of these:");
            chat.say(bench.reports().optionsOf(query));
        } else if (String.join(" ", arguments).toLowerCase(Locale.ROOT).contains("cps")) {
            bench.background.run(chat, job);
        } else {
            job.run();
        }
    }
}
