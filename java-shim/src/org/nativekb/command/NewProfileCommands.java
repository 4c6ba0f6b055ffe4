package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.QueryResult;
import org.nativekb.config.ChangeResult;

/** /kb import, tune and fit, which compute new profiles and add them to knockback.yml as one edit. */
final class NewProfileCommands {
    private final CommandContext context;

    NewProfileCommands(CommandContext context) {
        this.context = context;
    }

    List<Subcommand> all() {
        ServerFiles configurations = ServerFiles.configurations(context.plugin.getDataFolder());
        ServerFiles recordings = ServerFiles.recordings(context.plugin.getDataFolder());
        return Arrays.asList(
                subcommand("import", "FILE", "import profiles from another plugin or fork, or from pasted values",
                        configurations),
                subcommand("tune", "PROFILE", "create a profile that pushes as far as you want", null),
                subcommand("fit", "RECORDING", "create a profile that copies the knockback in a recording",
                        recordings));
    }

    private static List<String> withPath(List<String> arguments, ServerFiles files) throws InvalidInputException {
        List<String> words = new ArrayList<>(arguments);
        words.set(0, files == null ? words.get(0) : files.find(words.get(0)));
        return words;
    }

    /** With {@code files} null, the subject is a profile. */
    private Subcommand subcommand(String name, String subject, String summary, ServerFiles files) {
        QueryOptions options = new QueryOptions(name);
        Completer subjects = files == null ? context.profiles() : arguments -> files.names();
        return new Subcommand(name + " [" + subject + " OPTION...]", summary, context.worker, (chat, arguments) -> {
            if (arguments.isEmpty()) {
                options.showUsage(chat, name + " " + subject);
                return;
            }
            List<String> words = "import".equals(name) ? ImportArguments.of(arguments, files)
                    : withPath(arguments, files);
            QueryResult answer = context.query(name, words);
            context.worker.then(() -> merge(chat, name, arguments, answer));
        }, subjects, options.completer());
    }

    private void merge(Chat chat, String name, List<String> arguments, QueryResult answer)
            throws InvalidInputException {
        ChangeResult result = context.edit(chat, Arguments.prepend(name, arguments),
                Arrays.asList("merge", answer.result));
        chat.info(answer.messages);
        chat.showResult(result);
    }
}
