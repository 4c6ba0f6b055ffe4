package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Programs;
import org.nativekb.bridge.RefusedException;
import org.nativekb.command.Subcommand.Completer;

/** The subcommands that compute. One that takes more than microseconds runs off the server's thread. */
final class FigureCommands {
    private interface Job {
        List<String> run() throws RefusedException;
    }

    private final Workbench bench;
    private final AtomicBoolean isBusy = new AtomicBoolean();

    FigureCommands(Workbench bench) {
        this.bench = bench;
    }

    List<Subcommand> all() {
        Completer profilesAndOptions = arguments -> {
            List<String> candidates = new ArrayList<>(bench.reports().profileNames());
            candidates.addAll(optionNames("compare"));
            return candidates;
        };
        return Arrays.asList(
                new Subcommand("predict [PROFILE OPTION...]", "say in blocks what one hit does",
                        (chat, arguments) -> ask(chat, "predict", "hit", arguments), bench.profiles(),
                        arguments -> optionNames("hit")),
                new Subcommand("compare [PROFILE... OPTION...]", "set profiles side by side in blocks",
                        (chat, arguments) -> ask(chat, "compare", "compare", arguments), bench.profiles(),
                        profilesAndOptions),
                new Subcommand("bench", "time the engine on this machine", (chat, arguments) -> {
                    inBackground(chat, () -> Programs.bench(bench.engine));
                    chat.say("Timing the engine. This takes a few seconds.");
                }));
    }

    private List<String> optionNames(String query) {
        List<String> names = new ArrayList<>(bench.reports().optionsOf(query));
        names.replaceAll(line -> line.split(" ")[0]);
        return names;
    }

    private void ask(Chat chat, String name, String query, List<String> arguments) throws RefusedException {
        Job job = () -> {
            try (Configuration config = bench.keeper.live().open()) {
                return config.reports().ask(query, arguments);
            }
        };
        if (arguments.isEmpty()) {
            chat.say("Write /kb " + name + ", a profile's name, then any of these:");
            chat.say(bench.reports().optionsOf(query));
        } else if (String.join(" ", arguments).toLowerCase(Locale.ROOT).contains("cps")) {
            inBackground(chat, job);
        } else {
            chat.say(job.run());
        }
    }

    private void inBackground(Chat chat, Job job) throws RefusedException {
        if (isBusy.getAndSet(true)) {
            throw new RefusedException("Another calculation is still running. Try again in a moment.");
        }
        bench.scheduler.inBackground(() -> {
            try {
                chat.say(job.run());
            } catch (RefusedException refusal) {
                chat.refuse(refusal.lines());
            } finally {
                isBusy.set(false);
            }
        });
    }
}
