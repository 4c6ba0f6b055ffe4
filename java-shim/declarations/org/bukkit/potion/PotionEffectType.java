package org.bukkit.potion;

public abstract class PotionEffectType {
    public abstract String getName();
}
