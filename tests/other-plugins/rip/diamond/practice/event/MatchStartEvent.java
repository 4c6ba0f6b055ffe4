package rip.diamond.practice.event;

import java.util.List;
import org.bukkit.entity.Player;

/**
 * From Match.java in diamond-rip/Eden 2b06677: this comes once the players have their kit, before the countdown. A
 * player who is out fires MatchPlayerDeathEvent, and MatchEndEvent comes before the others go to the lobby.
 */
public final class MatchStartEvent extends BaseEvent {
    private final Match match;

    public MatchStartEvent(Match match) {
        this.match = match;
    }

    public Match getMatch() {
        return match;
    }

    public static final class Match {
        private final Kit kit;
        private final List<Player> matchPlayers;

        public Match(Kit kit, List<Player> matchPlayers) {
            this.kit = kit;
            this.matchPlayers = matchPlayers;
        }

        public Kit getKit() {
            return kit;
        }

        public List<Player> getMatchPlayers() {
            return matchPlayers;
        }
    }

    public static final class Kit {
        private final String name;
        private final GameRules gameRules;

        public Kit(String name, GameRules gameRules) {
            this.name = name;
            this.gameRules = gameRules;
        }

        public String getName() {
            return name;
        }

        public GameRules getGameRules() {
            return gameRules;
        }
    }

    public static final class GameRules {
        private final String knockbackName;

        public GameRules(String knockbackName) {
            this.knockbackName = knockbackName;
        }

        public String getKnockbackName() {
            return knockbackName;
        }
    }
}
