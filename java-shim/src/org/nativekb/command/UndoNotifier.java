package org.nativekb.command;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.nativekb.config.OfflineMessages;

/** Tells a player that their change was undone: immediately, or when they next join. */
public final class UndoNotifier implements Listener {
    private final CommandContext context;
    private final OfflineMessages offlineMessages;

    UndoNotifier(CommandContext context, OfflineMessages offlineMessages) {
        this.context = context;
        this.offlineMessages = offlineMessages;
    }

    void start() {
        try {
            offlineMessages.load();
        } catch (IOException failure) {
            context.plugin.getLogger().warning("Cannot read the saved messages for offline staff: " + failure);
        }
        context.plugin.getServer().getPluginManager().registerEvents(this, context.plugin);
    }

    /** Call from a running command: the delivery becomes its next step. */
    void tell(Map<String, String> linesByPlayer) {
        if (linesByPlayer.isEmpty()) {
            return;
        }
        linesByPlayer.forEach(offlineMessages::add);
        save();
        context.server.then(() -> {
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
        List<String> lines = offlineMessages.take(player.getName());
        if (!lines.isEmpty()) {
            lines.forEach(line -> new Chat(player).warn("[NativeKB] " + line));
            context.runner.runOnWorker(this::save);
        }
    }

    private void save() {
        try {
            offlineMessages.save();
        } catch (IOException failure) {
            context.plugin.getLogger().warning("Cannot save the messages for offline staff: " + failure);
        }
    }
}
