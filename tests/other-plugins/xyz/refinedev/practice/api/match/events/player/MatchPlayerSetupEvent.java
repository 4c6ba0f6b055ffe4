package xyz.refinedev.practice.api.match.events.player;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

public final class MatchPlayerSetupEvent extends Event {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Match match;
    private final MatchPlayer player;

    public MatchPlayerSetupEvent(Match match, MatchPlayer player) {
        this.match = match;
        this.player = player;
    }

    public Match getMatch() {
        return match;
    }

    public MatchPlayer getPlayer() {
        return player;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static final class Match {
        private final List<Player> players = new ArrayList<>();
        private final Kit kit;

        public Match(Kit kit) {
            this.kit = kit;
        }

        public List<Player> getPlayers() {
            return players;
        }

        public MatchPlayer getMatchPlayer(Player player) {
            return players.contains(player) ? new MatchPlayer(player) : null;
        }

        public Kit getKit() {
            return kit;
        }
    }

    public static final class MatchPlayer {
        private final Player player;

        public MatchPlayer(Player player) {
            this.player = player;
        }

        public Player getPlayer() {
            return player;
        }
    }

    public static final class Kit {
        private final String name;
        private final String knockbackProfile;
        private final String botKnockbackProfile;

        public Kit(String name, String knockbackProfile, String botKnockbackProfile) {
            this.name = name;
            this.knockbackProfile = knockbackProfile;
            this.botKnockbackProfile = botKnockbackProfile;
        }

        public String getName() {
            return name;
        }

        public String getKnockbackProfile() {
            return knockbackProfile;
        }

        public String getBotKnockbackProfile() {
            return botKnockbackProfile;
        }
    }
}
