package dev.nandi0813.api.Event.Match;

import java.util.List;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/**
 * From Match.java in ZoneDevelopement/ZonePractice-Pro 3ef17b7: this comes before the players are set up, and
 * MatchEndEvent before they are removed. One who leaves is taken off the list and teleported, with no event.
 */
public final class MatchStartEvent extends Event {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Object match;

    public MatchStartEvent(Object match) {
        this.match = match;
    }

    public Object getMatch() {
        return match;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static final class Match {
        private final Ladder ladder;
        private final List<Player> players;

        public Match(Ladder ladder, List<Player> players) {
            this.ladder = ladder;
            this.players = players;
        }

        public Ladder getLadder() {
            return ladder;
        }

        public List<Player> getPlayers() {
            return players;
        }
    }

    public static final class Ladder {
        public String knockback = "DEFAULT";
        public boolean enabled = true;
        private final String name;

        public Ladder(String name) {
            this.name = name;
        }

        public String getName() {
            return name;
        }

        public boolean isEnabled() {
            return enabled;
        }

        public Ladder getLadderKnockback() {
            return this;
        }

        public String getKnockbackType() {
            return knockback;
        }
    }
}
