package xyz.refinedev.practice.api;

import java.util.HashMap;
import java.util.Map;
import org.bukkit.entity.Player;
import xyz.refinedev.practice.api.match.events.player.MatchPlayerSetupEvent.Match;

/**
 * As in RefineDevelopment/BoltAPI 8b660b7. Bolt's source is closed, and its order of events is not known, so the tests
 * change {@link #MATCHES} before an event, after it, and with none.
 */
public enum BoltAPI {
    INSTANCE;

    /** The match that each player fights in or watches. */
    public static final Map<Player, Match> MATCHES = new HashMap<>();

    public MatchAPI getMatchAPI() {
        return MATCHES::get;
    }

    public interface MatchAPI {
        Match getMatchByPlayer(Player player);
    }
}
