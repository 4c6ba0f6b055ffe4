package org.bukkit.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class PlayerArmorStandManipulateEvent extends PlayerEvent implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Entity stand;
    private boolean cancelled;

    public PlayerArmorStandManipulateEvent(Player player, Entity stand) {
        super(player);
        this.stand = stand;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    public Entity getRightClicked() {
        return stand;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancelled) {
        this.cancelled = cancelled;
    }
}
