package org.nativekb.command;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.nativekb.config.Notices;

/** Tells a player that their change was taken back: at once, or when they next join. */
public final class StaffNotices implements Listener {
    private final CommandContext context;
    private final Notices notices;

    StaffNotices(CommandContext context, Notices notices) {
        this.context = context;
        this.notices = notices;
    }

    void start() {
        try {
            notices.load();
        } catch (IOException failure) {
            context.plugin.getLogger().warning("Cannot read the saved messages for offline staff: " + failure);
        }
        context.plugin.getServer().getPluginManager().registerEvents(this, context.plugin);
    }

    /** For a running command, whose next step this is. */
    void tell(Chat chat, Map<String, String> linesByPlayer) {
        if (linesByPlayer.isEmpty()) {
            return;
        }
        linesByPlayer.forEach(notices::add);
        save();
        context.queue.then(chat, RunsOn.SERVER, () -> {
            for (String name : linesByPlayer.keySet()) {
                Player player = context.plugin.getServer().getPlayerExact(name);
                if (player != null) {
                    deliver(player);
                }
            }
        });
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onJoin(PlayerJoinEvent event) {
        deliver(event.getPlayer());
    }

    private void deliver(Player player) {
        List<String> lines = notices.take(player.getName());
        if (!lines.isEmpty()) {
            lines.forEach(line -> new Chat(player).warn("[NativeKB] " + line));
            context.worker.run(this::save);
        }
    }

    private void save() {
        try {
            notices.save();
        } catch (IOException failure) {
            context.plugin.getLogger().warning("Cannot save the messages for offline staff: " + failure);
        }
    }
}
