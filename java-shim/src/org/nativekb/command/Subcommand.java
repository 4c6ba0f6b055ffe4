package org.nativekb.command;

import java.util.Collections;
import java.util.List;
import org.nativekb.bridge.RefusedException;

/** One word after /kb. Its definition drives help, completion and its permission. */
abstract class Subcommand {
    static final int ANY_NUMBER = Integer.MAX_VALUE;

    final String name;
    final String usage;
    final String summary;
    final int fewestArguments;
    final int mostArguments;

    Subcommand(String usage, String summary, int fewestArguments, int mostArguments) {
        name = usage.split(" ")[0];
        this.usage = usage;
        this.summary = summary;
        this.fewestArguments = fewestArguments;
        this.mostArguments = mostArguments;
    }

    final String permission() {
        return "nativekb." + name;
    }

    abstract void run(Chat chat, List<String> arguments) throws RefusedException;

    /** What may follow these arguments. */
    List<String> candidates(List<String> arguments) {
        return Collections.emptyList();
    }
}
