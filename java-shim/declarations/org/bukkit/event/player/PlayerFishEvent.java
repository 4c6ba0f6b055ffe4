package org.bukkit.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.entity.FishHook;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.nativekb.declarations.Since;

public class PlayerFishEvent extends PlayerEvent implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Entity caught;
    private final FishHook hook;
    private final State state;
    private boolean cancelled;

    public PlayerFishEvent(Player player, Entity caught, FishHook hook, State state) {
        super(player);
        this.caught = caught;
        this.hook = hook;
        this.state = state;
    }

    public enum State {
        FISHING, CAUGHT_ENTITY
    }

    public Entity getCaught() {
        return caught;
    }

    /** Older servers have it with another type. */
    @Since(spigot = "1.13")
    public FishHook getHook() {
        return hook;
    }

    public State getState() {
        return state;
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
