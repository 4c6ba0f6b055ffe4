package org.bukkit.inventory;

public interface EntityEquipment {
    ItemStack getItemInHand();
}
