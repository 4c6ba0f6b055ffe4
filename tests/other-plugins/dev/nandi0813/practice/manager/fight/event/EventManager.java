package dev.nandi0813.practice.manager.fight.event;

import dev.nandi0813.practice.manager.profile.ProfileManager;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.entity.Player;
import org.bukkit.plugin.PluginManager;

/** The order is from Event.java and DuelEvent.java in ZoneDevelopement/ZonePractice-Pro 3ef17b7. */
public final class EventManager {
    private static final Map<Player, Type> PLAYERS = new HashMap<>();

    public enum Type {
        SUMO, LMS;

        public Type getType() {
            return this;
        }
    }

    public static EventManager getInstance() {
        return new EventManager();
    }

    /** The player waits in the lobby. Their status becomes EVENT when it starts. */
    public static void join(PluginManager events, Player player, Type type) {
        PLAYERS.put(player, type);
        ProfileManager.setStatus(events, player, "QUEUE");
    }

    public static void knockOut(PluginManager events, Player player) {
        PLAYERS.remove(player);
        ProfileManager.setStatus(events, player, "SPECTATE");
    }

    public Type getEventByPlayer(Player player) {
        return PLAYERS.get(player);
    }
}
