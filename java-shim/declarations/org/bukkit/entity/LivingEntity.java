package org.bukkit.entity;

import java.util.Collection;
import org.bukkit.Location;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.damage.DamageSource;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.potion.PotionEffect;
import org.bukkit.projectiles.ProjectileSource;
import org.nativekb.declarations.Since;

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

    Location getEyeLocation();

    @Since(spigot = "1.9")
    default AttributeInstance getAttribute(Attribute attribute) {
        throw new UnsupportedOperationException();
    }

    @Since(spigot = "1.9")
    default boolean isGliding() {
        throw new UnsupportedOperationException();
    }

    @Since(spigot = "1.20.4")
    default void playHurtAnimation(float yaw) {
        throw new UnsupportedOperationException();
    }

    @Since(spigot = "1.20.5")
    default void damage(double amount, DamageSource source) {
        throw new UnsupportedOperationException();
    }

    @Since(paper = "1.19.4")
    default void knockback(double strength, double x, double z) {
        throw new UnsupportedOperationException();
    }
}
