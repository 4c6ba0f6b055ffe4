package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.HandlerList;
import org.bukkit.util.Vector;
import org.nativekb.declarations.PushEvent;
import org.nativekb.declarations.Since;

@Since(spigot = "1.20.5")
public class EntityKnockbackEvent extends PushEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public enum KnockbackCause {
        ENTITY_ATTACK, SWEEP_ATTACK, SHIELD_BLOCK, EXPLOSION, UNKNOWN
    }

    private final KnockbackCause cause;

    public EntityKnockbackEvent(Entity victim, KnockbackCause cause, Vector vector) {
        super(victim, vector);
        this.cause = cause;
    }

    public KnockbackCause getCause() {
        return cause;
    }

    public Vector getFinalKnockback() {
        return vector.clone();
    }

    public void setFinalKnockback(Vector changed) {
        vector.copy(changed);
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
