package io.papermc.paper.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.bukkit.event.player.PlayerEvent;
import org.nativekb.declarations.Since;

@Since(paper = "1.19.3")
public class PrePlayerAttackEntityEvent extends PlayerEvent implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Entity attacked;
    private boolean cancelled;

    public PrePlayerAttackEntityEvent(Player player, Entity attacked) {
        super(player);
        this.attacked = attacked;
    }

    public Entity getAttacked() {
        return attacked;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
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
