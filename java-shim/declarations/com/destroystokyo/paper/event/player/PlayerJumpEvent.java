package com.destroystokyo.paper.event.player;

import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;
import org.bukkit.event.player.PlayerEvent;
import org.nativekb.declarations.Since;

@Since(paper = "1.12.2")
public class PlayerJumpEvent extends PlayerEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public PlayerJumpEvent(Player player) {
        super(player);
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
