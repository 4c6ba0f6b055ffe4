package org.bukkit.event.entity;

import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

public class PlayerDeathEvent extends EntityEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public PlayerDeathEvent(Player player) {
        super(player);
    }

    @Override
    public Player getEntity() {
        return (Player) super.getEntity();
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
