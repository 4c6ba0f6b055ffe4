package org.bukkit.inventory;

import org.bukkit.Material;
import org.bukkit.enchantments.Enchantment;

public abstract class ItemStack {
    public abstract int getEnchantmentLevel(Enchantment enchantment);

    public Material getType() {
        return Material.AIR;
    }
}
