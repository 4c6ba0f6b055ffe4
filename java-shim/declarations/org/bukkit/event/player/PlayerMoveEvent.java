package org.bukkit.event.player;

import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

public class PlayerMoveEvent extends PlayerEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Location to;

    public PlayerMoveEvent(Player player, Location to) {
        super(player);
        this.to = to;
    }

    public Location getTo() {
        return to;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
