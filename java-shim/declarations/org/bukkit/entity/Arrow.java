package org.bukkit.entity;

public interface Arrow extends Projectile {
    int getKnockbackStrength();
}
