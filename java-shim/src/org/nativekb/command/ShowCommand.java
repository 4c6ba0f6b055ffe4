package org.nativekb.command;

import java.util.Collections;
import java.util.List;
import org.nativekb.bridge.RefusedException;
import org.nativekb.config.LiveConfig;

final class ShowCommand extends Subcommand {
    private final LiveConfig config;

    ShowCommand(LiveConfig config) {
        super("show PROFILE", "give every value in force, and where it comes from", 1, ANY_NUMBER);
        this.config = config;
    }

    @Override
    void run(Chat chat, List<String> arguments) throws RefusedException {
        chat.say(config.current().ask("show", Collections.singletonList(String.join(" ", arguments))));
        config.trouble().ifPresent(chat::refuse);
    }

    @Override
    List<String> candidates(List<String> arguments) {
        return arguments.isEmpty() ? config.current().profileNames() : Collections.emptyList();
    }
}
