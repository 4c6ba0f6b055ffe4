package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Projectile;
import org.bukkit.event.HandlerList;
import org.nativekb.declarations.Since;

public class ProjectileHitEvent extends EntityEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Entity hitEntity;

    public ProjectileHitEvent(Projectile projectile, Entity hitEntity) {
        super(projectile);
        this.hitEntity = hitEntity;
    }

    @Since(spigot = "1.11")
    public Entity getHitEntity() {
        return hitEntity;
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
