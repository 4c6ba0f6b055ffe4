package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.nativekb.bridge.Answer;
import org.nativekb.bridge.RefusedException;
import org.nativekb.config.Outcome;

/** The subcommands that work out new profiles, and then add them to knockback.yml as one edit. */
final class ProposalCommands {
    private final Workbench bench;

    ProposalCommands(Workbench bench) {
        this.bench = bench;
    }

    List<Subcommand> all() {
        ServerFiles configurations = ServerFiles.configurations(bench.plugin.getDataFolder());
        ServerFiles recordings = ServerFiles.recordings(bench.plugin.getDataFolder());
        return Arrays.asList(
                proposal("import", "FILE", "add the profiles of another tool's file, or of a pasted list of values",
                        configurations),
                proposal("tune", "PROFILE", "add a profile that gives the distances you want", null),
                proposal("fit", "RECORDING", "add the profile that recorded hits were made with", recordings));
    }

    private static List<String> withPath(List<String> arguments, ServerFiles files) throws RefusedException {
        List<String> words = new ArrayList<>(arguments);
        words.set(0, files == null ? words.get(0) : files.find(words.get(0)));
        return words;
    }

    /** With {@code files} null, the subject is a profile. */
    private Subcommand proposal(String name, String subject, String summary, ServerFiles files) {
        Completer subjects = files == null ? bench.profiles() : arguments -> files.names();
        return new Subcommand(name + " [" + subject + " OPTION...]", summary, RunsOn.WORKER, (chat, arguments) -> {
            if (arguments.isEmpty()) {
                chat.say("Write /kb " + name + " " + subject + ", then any of these:");
                chat.say(bench.optionsOf(name));
                return;
            }
            List<String> words = "import".equals(name) ? ImportWords.of(arguments, files) : withPath(arguments, files);
            Answer answer = bench.ask(name, words);
            bench.queue.then(chat, RunsOn.WORKER, () -> merge(chat, name, arguments, answer));
        }, subjects, bench.options(name));
    }

    private void merge(Chat chat, String name, List<String> arguments, Answer answer) throws RefusedException {
        List<String> typed = new ArrayList<>(arguments);
        typed.add(0, name);
        Outcome outcome = bench.edit(chat, typed, Arrays.asList("merge", answer.result));
        chat.say(answer.messages);
        chat.tell(outcome);
    }
}
