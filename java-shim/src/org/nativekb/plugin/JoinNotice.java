package org.nativekb.plugin;

import java.util.Optional;
import java.util.function.Supplier;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.nativekb.command.Chat;

/** Tells operators when knockback.yml is not in force: few of them read a start-up log. */
public final class JoinNotice implements Listener {
    static final String PERMISSION = "nativekb.notify";

    private final Supplier<Optional<String>> trouble;

    JoinNotice(Supplier<Optional<String>> trouble) {
        this.trouble = trouble;
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onJoin(PlayerJoinEvent event) {
        if (event.getPlayer().hasPermission(PERMISSION)) {
            trouble.get().ifPresent(notice -> new Chat(event.getPlayer()).refuse("[NativeKB] " + notice));
        }
    }
}
