package org.bukkit.entity;

public interface LivingEntity extends Entity {
    int getNoDamageTicks();

    int getMaximumNoDamageTicks();
}
