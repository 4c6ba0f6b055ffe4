package org.bukkit.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

public class PlayerInteractAtEntityEvent extends PlayerInteractEntityEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public PlayerInteractAtEntityEvent(Player player, Entity clicked) {
        super(player, clicked);
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
