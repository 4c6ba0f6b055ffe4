package rip.diamond.practice.event;

import org.bukkit.entity.Player;

public final class MatchPlayerDeathEvent extends BaseEvent {
    private final Player player;

    public MatchPlayerDeathEvent(Player player) {
        this.player = player;
    }

    public Player getPlayer() {
        return player;
    }
}
