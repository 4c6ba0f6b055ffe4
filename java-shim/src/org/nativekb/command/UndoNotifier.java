package org.nativekb.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;

/** Tells a player that their change was undone: immediately, or when they next join. */
public final class UndoNotifier implements Listener {
    private static final int MAX_LINES_PER_PLAYER = 10;

    private final CommandContext context;
    /** By player. It is saved, so that it survives a restart. */
    private final Properties waiting = new Properties();

    UndoNotifier(CommandContext context) {
        this.context = context;
    }

    void start() {
        try {
            waiting.putAll(context.manager.history.readNotices());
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
        linesByPlayer.forEach(this::add);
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
        List<String> lines = take(player.getName());
        if (!lines.isEmpty()) {
            lines.forEach(line -> new Chat(player).warn("[NativeKB] " + line));
            context.runner.runOnWorker(this::save);
        }
    }

    private void save() {
        try {
            context.manager.history.saveNotices((Properties) waiting.clone());
        } catch (IOException failure) {
            context.plugin.getLogger().warning("Cannot save the messages for offline staff: " + failure);
        }
    }

    private synchronized void add(String player, String line) {
        List<String> lines = new ArrayList<>(take(player));
        lines.add(line);
        waiting.setProperty(player.toLowerCase(Locale.ROOT),
                String.join("\n", lines.subList(Math.max(0, lines.size() - MAX_LINES_PER_PLAYER), lines.size())));
    }

    private synchronized List<String> take(String player) {
        String lines = (String) waiting.remove(player.toLowerCase(Locale.ROOT));
        return lines == null ? Collections.emptyList() : Arrays.asList(lines.split("\n"));
    }
}
