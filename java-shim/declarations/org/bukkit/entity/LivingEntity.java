package org.bukkit.entity;

import java.util.Collection;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.potion.PotionEffect;
import org.bukkit.projectiles.ProjectileSource;

public interface LivingEntity extends Entity, ProjectileSource {
    int getNoDamageTicks();

    int getMaximumNoDamageTicks();

    void setNoDamageTicks(int ticks);

    void setMaximumNoDamageTicks(int ticks);

    EntityEquipment getEquipment();

    Collection<PotionEffect> getActivePotionEffects();

    void damage(double amount, Entity source);

    double getLastDamage();

    void setLastDamage(double damage);

    double getEyeHeight();
}
