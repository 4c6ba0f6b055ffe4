package org.bukkit.entity;

import org.bukkit.inventory.EntityEquipment;
import org.bukkit.projectiles.ProjectileSource;

public interface LivingEntity extends Entity, ProjectileSource {
    int getNoDamageTicks();

    int getMaximumNoDamageTicks();

    void setNoDamageTicks(int ticks);

    void setMaximumNoDamageTicks(int ticks);

    EntityEquipment getEquipment();

    void damage(double amount, Entity source);

    double getLastDamage();

    void setLastDamage(double damage);
}
