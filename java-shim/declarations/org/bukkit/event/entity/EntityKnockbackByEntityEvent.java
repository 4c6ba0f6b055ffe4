package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.util.Vector;
import org.nativekb.declarations.Since;

@Since(spigot = "1.20.5")
public class EntityKnockbackByEntityEvent extends EntityKnockbackEvent {
    private final Entity source;

    public EntityKnockbackByEntityEvent(Entity victim, Entity source, KnockbackCause cause, Vector vector) {
        super(victim, cause, vector);
        this.source = source;
    }

    public Entity getSourceEntity() {
        return source;
    }
}
