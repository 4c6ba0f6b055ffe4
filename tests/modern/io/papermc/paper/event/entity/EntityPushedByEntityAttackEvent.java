package io.papermc.paper.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.util.Vector;

public class EntityPushedByEntityAttackEvent extends EntityKnockbackEvent {
    private final Entity source;

    public EntityPushedByEntityAttackEvent(Entity victim, Entity source, Cause cause, Vector vector) {
        super(victim, cause, vector);
        this.source = source;
    }

    public Entity getPushedBy() {
        return source;
    }
}
