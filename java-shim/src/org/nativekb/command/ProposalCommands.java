package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.QueryResult;
import org.nativekb.config.Outcome;

/** The subcommands that work out new profiles, and then add them to knockback.yml as one edit. */
final class ProposalCommands {
    private final CommandContext context;

    ProposalCommands(CommandContext context) {
        this.context = context;
    }

    List<Subcommand> all() {
        ServerFiles configurations = ServerFiles.configurations(context.plugin.getDataFolder());
        ServerFiles recordings = ServerFiles.recordings(context.plugin.getDataFolder());
        return Arrays.asList(
                proposal("import", "FILE", "import profiles from another plugin or fork, or from pasted values",
                        configurations),
                proposal("tune", "PROFILE", "create a profile that pushes as far as you want", null),
                proposal("fit", "RECORDING", "create a profile that copies the knockback in a recording", recordings));
    }

    private static List<String> withPath(List<String> arguments, ServerFiles files) throws InvalidInputException {
        List<String> words = new ArrayList<>(arguments);
        words.set(0, files == null ? words.get(0) : files.find(words.get(0)));
        return words;
    }

    /** With {@code files} null, the subject is a profile. */
    private Subcommand proposal(String name, String subject, String summary, ServerFiles files) {
        Completer subjects = files == null ? context.profiles() : arguments -> files.names();
        return new Subcommand(name + " [" + subject + " OPTION...]", summary, RunsOn.WORKER, (chat, arguments) -> {
            if (arguments.isEmpty()) {
                chat.say("Type /kb " + name + " " + subject + ". You can add these options:");
                chat.say(context.optionsOf(name));
                return;
            }
            List<String> words = "import".equals(name) ? ImportWords.of(arguments, files) : withPath(arguments, files);
            QueryResult answer = context.ask(name, words);
            context.queue.then(chat, RunsOn.WORKER, () -> merge(chat, name, arguments, answer));
        }, subjects, context.options(name));
    }

    private void merge(Chat chat, String name, List<String> arguments, QueryResult answer)
            throws InvalidInputException {
        List<String> typed = new ArrayList<>(arguments);
        typed.add(0, name);
        Outcome outcome = context.edit(chat, typed, Arrays.asList("merge", answer.result));
        chat.say(answer.messages);
        chat.tell(outcome);
    }
}
