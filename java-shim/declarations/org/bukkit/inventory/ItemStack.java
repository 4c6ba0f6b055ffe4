package org.bukkit.inventory;

import org.bukkit.enchantments.Enchantment;

public abstract class ItemStack {
    public abstract int getEnchantmentLevel(Enchantment enchantment);

    /** Really a Material, so it is reached by reflection. */
    public Object getType() {
        return "AIR";
    }
}
