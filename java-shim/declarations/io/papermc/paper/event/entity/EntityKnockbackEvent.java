package io.papermc.paper.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.HandlerList;
import org.bukkit.util.Vector;
import org.nativekb.declarations.PushEvent;
import org.nativekb.declarations.Since;

@Since(paper = "1.21")
public class EntityKnockbackEvent extends PushEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    public enum Cause {
        ENTITY_ATTACK, SWEEP_ATTACK, SHIELD_BLOCK, EXPLOSION, PUSH, UNKNOWN
    }

    private final Cause cause;

    public EntityKnockbackEvent(Entity victim, Cause cause, Vector vector) {
        super(victim, vector);
        this.cause = cause;
    }

    public Cause getCause() {
        return cause;
    }

    public Vector getKnockback() {
        return vector.clone();
    }

    public void setKnockback(Vector changed) {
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
