package io.papermc.paper.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.util.Vector;
import org.nativekb.declarations.Since;

@Since(paper = "1.21")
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
