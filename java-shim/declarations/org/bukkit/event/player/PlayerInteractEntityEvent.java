package org.bukkit.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;

public abstract class PlayerInteractEntityEvent extends PlayerEvent implements Cancellable {
    private final Entity clicked;
    private boolean cancelled;

    public PlayerInteractEntityEvent(Player player, Entity clicked) {
        super(player);
        this.clicked = clicked;
    }

    public Entity getRightClicked() {
        return clicked;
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
