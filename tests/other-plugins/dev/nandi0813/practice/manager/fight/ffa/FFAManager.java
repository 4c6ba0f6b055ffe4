package dev.nandi0813.practice.manager.fight.ffa;

import dev.nandi0813.api.Event.Match.MatchStartEvent.Ladder;
import dev.nandi0813.practice.manager.profile.ProfileManager;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.entity.Player;
import org.bukkit.plugin.PluginManager;

/** With one arena. The order is from FFA.java in ZoneDevelopement/ZonePractice-Pro 3ef17b7. */
public final class FFAManager {
    private static final Map<Player, Ladder> PLAYERS = new HashMap<>();

    public static FFAManager getInstance() {
        return new FFAManager();
    }

    /** For a player who is in the arena already, only the ladder changes, with no event. */
    public static void choose(PluginManager events, Player player, String ladder) {
        if (PLAYERS.put(player, new Ladder(ladder)) == null) {
            ProfileManager.setStatus(events, player, "FFA");
        }
    }

    public static void leave(PluginManager events, Player player) {
        PLAYERS.remove(player);
        ProfileManager.setStatus(events, player, "LOBBY");
    }

    public FFAManager getFFAByPlayer(Player player) {
        return PLAYERS.containsKey(player) ? this : null;
    }

    public Map<Player, Ladder> getPlayers() {
        return PLAYERS;
    }
}
