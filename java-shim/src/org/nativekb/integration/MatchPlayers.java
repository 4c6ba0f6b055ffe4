package org.nativekb.integration;

import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.player.PlayerTeleportEvent;

/** Who is in which match of one practice plugin. A player's kit ends when they are no longer in it. */
final class MatchPlayers {
    interface LeaveCheck {
        boolean hasLeft(Player player, Object match) throws ReflectiveOperationException;
    }

    /** {@link Kits} gets this as the match, so that one player's kit can end alone. */
    private static final class Entry {
        final Player player;
        final Object match;

        Entry(Player player, Object match) {
            this.player = player;
            this.match = match;
        }
    }

    private final PluginConnection link;
    private final Kits kits;
    private final Map<UUID, Entry> entries = new ConcurrentHashMap<>();
    private final Set<Entry> teleported = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean isCheckDue = new AtomicBoolean();

    MatchPlayers(PluginConnection link, Kits kits) {
        this.link = link;
        this.kits = kits;
        link.listen(PlayerQuitEvent.class, PlayerQuitEvent.getHandlerList(),
                event -> entries.remove(((PlayerEvent) event).getPlayer().getUniqueId()));
        link.whenClosed(teleported::clear);
    }

    void add(Player player, Object match, String... names) {
        if (player != null) {
            Entry entry = new Entry(player, match);
            entries.put(player.getUniqueId(), entry);
            kits.start(player, link.name, entry, names);
        }
    }

    void addAll(Object players, Object match, String... names) {
        for (Object player : (Iterable<?>) players) {
            add((Player) player, match, names);
        }
    }

    void remove(Player player) {
        Entry entry = entries.get(player.getUniqueId());
        if (entry != null) {
            end(entry);
        }
    }

    /** A player who is in another match by now keeps that one's kit. */
    void endMatchAt(String eventName) throws ReflectiveOperationException {
        link.listen(eventName, event -> {
            Object match = link.get(event, "getMatch");
            entries.values().stream().filter(entry -> entry.match == match).forEach(this::end);
        });
    }

    /**
     * For a plugin with no event for leaving a match: whoever leaves is teleported to the lobby. The plugin may record
     * it only after the teleport, so one task asks about all of a tick's teleports afterwards.
     */
    void checkAfterTeleports(LeaveCheck check) {
        link.listen(PlayerTeleportEvent.class, PlayerTeleportEvent.getHandlerList(), event -> {
            Entry entry = entries.get(((PlayerEvent) event).getPlayer().getUniqueId());
            if (entry != null && teleported.add(entry) && !isCheckDue.getAndSet(true)) {
                link.server.scheduler.globallyNextTick(() -> checkTeleported(check));
            }
        });
    }

    private void checkTeleported(LeaveCheck check) {
        isCheckDue.set(false);
        for (Entry entry : teleported) {
            teleported.remove(entry);
            link.attempt(same -> {
                if (entries.get(entry.player.getUniqueId()) == entry && check.hasLeft(entry.player, entry.match)) {
                    end(entry);
                }
            });
        }
    }

    private void end(Entry entry) {
        entries.remove(entry.player.getUniqueId(), entry);
        kits.endMatch(entry);
    }
}
