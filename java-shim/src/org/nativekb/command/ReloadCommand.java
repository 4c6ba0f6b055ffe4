package org.nativekb.command;

import java.util.List;
import org.bukkit.Server;
import org.nativekb.bridge.RefusedException;
import org.nativekb.config.LiveConfig;

final class ReloadCommand extends Subcommand {
    private final Server server;
    private final LiveConfig config;

    ReloadCommand(Server server, LiveConfig config) {
        super("reload", "put knockback.yml in force", 0, 0);
        this.server = server;
        this.config = config;
    }

    @Override
    void run(Chat chat, List<String> arguments) {
        try {
            chat.warn(config.reload());
            chat.warn(config.unmatchedArenas(server));
            chat.say("Reloaded knockback.yml: " + config.current().summary() + ".");
        } catch (RefusedException errors) {
            chat.refuse(errors.lines());
            chat.refuse("Nothing changed. " + config.trouble().orElse(""));
        }
    }
}
