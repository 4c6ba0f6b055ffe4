package org.bukkit.potion;

public abstract class PotionEffect {
    public abstract PotionEffectType getType();
}
