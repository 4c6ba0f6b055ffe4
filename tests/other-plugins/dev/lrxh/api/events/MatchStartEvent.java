package dev.lrxh.api.events;

import java.util.List;
import java.util.UUID;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/**
 * From MatchStartRunnable.java, MatchEndRunnable.java and Match.java in Solara-Development/Neptune ccd85cd: this comes
 * after the countdown, and MatchEndEvent after the teleport to the lobby. One who leaves is only marked, with no event.
 */
public final class MatchStartEvent extends Event {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Match match;

    public MatchStartEvent(Match match) {
        this.match = match;
    }

    public Match getMatch() {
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
        private final Kit kit;
        private final List<Participant> participants;

        public Match(Kit kit, List<Participant> participants) {
            this.kit = kit;
            this.participants = participants;
        }

        public Kit getKit() {
            return kit;
        }

        public List<Participant> getParticipants() {
            return participants;
        }
    }

    public static final class Kit {
        private final String name;

        public Kit(String name) {
            this.name = name;
        }

        public String getName() {
            return name;
        }
    }

    public static final class Participant {
        public boolean left;
        public boolean disconnected;

        private final UUID playerUUID;

        public Participant(UUID playerUUID) {
            this.playerUUID = playerUUID;
        }

        public boolean isLeft() {
            return left;
        }

        public boolean isDisconnected() {
            return disconnected;
        }

        public UUID getPlayerUUID() {
            return playerUUID;
        }
    }
}
