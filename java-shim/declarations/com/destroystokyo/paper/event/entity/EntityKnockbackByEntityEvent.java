package com.destroystokyo.paper.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.HandlerList;
import org.bukkit.util.Vector;
import org.nativekb.declarations.PushEvent;
import org.nativekb.declarations.Since;

/** As it was up to 1.20.2: it has no cause and no setter. */
@Since(paper = "1.12.2")
public class EntityKnockbackByEntityEvent extends PushEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Entity source;

    public EntityKnockbackByEntityEvent(Entity victim, Entity source, Vector change) {
        super(victim, change);
        this.source = source;
    }

    public Entity getHitBy() {
        return source;
    }

    public Vector getAcceleration() {
        return vector;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
