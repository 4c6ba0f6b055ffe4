package org.nativekb.command;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.nativekb.bridge.RefusedException;

/** One word after /kb. Its usage line drives the count of arguments, the help and the permission. */
final class Subcommand {
    interface Action {
        void run(Chat chat, List<String> arguments) throws RefusedException;
    }

    /** What may follow these arguments. */
    interface Completer {
        Completer NOTHING = arguments -> Collections.emptyList();

        List<String> candidates(List<String> arguments) throws RefusedException;
    }

    final String name;
    final String usage;
    final String summary;
    final Action action;

    private final List<Completer> completers;
    private final int fewestArguments;
    private final int mostArguments;

    /** In {@code usage}, brackets start the optional words, and "..." lets the last one and its completer repeat. */
    Subcommand(String usage, String summary, Action action, Completer... completers) {
        name = usage.split(" ")[0];
        this.usage = usage;
        this.summary = summary;
        this.action = action;
        this.completers = Arrays.asList(completers);
        fewestArguments = usage.split(" \\[")[0].split(" ").length - 1;
        mostArguments = usage.contains("...") ? Integer.MAX_VALUE : usage.split(" ").length - 1;
    }

    String permission() {
        return "nativekb." + name;
    }

    boolean accepts(List<String> arguments) {
        return arguments.size() >= fewestArguments && arguments.size() <= mostArguments;
    }

    List<String> candidates(List<String> arguments) {
        int index = usage.contains("...") ? Math.min(arguments.size(), completers.size() - 1) : arguments.size();
        try {
            return (index >= 0 && index < completers.size() ? completers.get(index) : Completer.NOTHING)
                    .candidates(arguments);
        } catch (RefusedException unknownProfile) {
            return Collections.emptyList();
        }
    }
}
