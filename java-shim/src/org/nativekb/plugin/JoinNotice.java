package org.nativekb.plugin;

import java.util.Optional;
import java.util.function.Supplier;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.nativekb.command.Chat;

/** Tells operators about a broken knockback.yml or library when they join, since few read the log. */
public final class JoinNotice implements Listener {
    static final String PERMISSION = "nativekb.notify";

    private final Supplier<Optional<String>> problem;

    JoinNotice(Supplier<Optional<String>> problem) {
        this.problem = problem;
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onJoin(PlayerJoinEvent event) {
        if (event.getPlayer().hasPermission(PERMISSION)) {
            problem.get().ifPresent(notice -> new Chat(event.getPlayer()).error("[NativeKB] " + notice));
        }
    }
}
