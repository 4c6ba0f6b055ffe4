package org.nativekb.command;

import java.util.List;
import org.nativekb.config.LiveConfig;

final class ListCommand extends Subcommand {
    private final LiveConfig config;

    ListCommand(LiveConfig config) {
        super("list", "name the profiles and arenas", 0, 0);
        this.config = config;
    }

    @Override
    void run(Chat chat, List<String> arguments) {
        chat.say(config.current().list());
        config.trouble().ifPresent(chat::refuse);
    }
}
