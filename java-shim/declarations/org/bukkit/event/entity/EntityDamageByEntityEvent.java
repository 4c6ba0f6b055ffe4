package org.bukkit.event.entity;

import org.bukkit.entity.Entity;

public class EntityDamageByEntityEvent extends EntityDamageEvent {
    private final Entity damager;

    public EntityDamageByEntityEvent(Entity entity, DamageCause cause, Entity damager) {
        super(entity, cause);
        this.damager = damager;
    }

    public Entity getDamager() {
        return damager;
    }
}
