package org.bukkit.enchantments;

import org.nativekb.declarations.Since;

public abstract class Enchantment {
    public static final Enchantment KNOCKBACK = new Enchantment() { };

    @Since(spigot = "1.8.8", until = "1.20.5")
    public static final Enchantment PROTECTION_EXPLOSIONS = new Enchantment() { };

    @Since(spigot = "1.20.5")
    public static final Enchantment PUNCH = new Enchantment() { };
}
