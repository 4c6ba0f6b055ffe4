package org.bukkit.event.entity;

import org.bukkit.entity.Projectile;
import org.bukkit.event.HandlerList;

public class ProjectileHitEvent extends EntityEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public ProjectileHitEvent(Projectile projectile) {
        super(projectile);
    }

    @Override
    public Projectile getEntity() {
        return (Projectile) super.getEntity();
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
