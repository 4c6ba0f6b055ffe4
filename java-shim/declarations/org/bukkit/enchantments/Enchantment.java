package org.bukkit.enchantments;

public abstract class Enchantment {
    public static final Enchantment KNOCKBACK = new Enchantment() { };
}
