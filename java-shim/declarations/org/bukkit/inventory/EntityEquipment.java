package org.bukkit.inventory;

public interface EntityEquipment {
    ItemStack getItemInHand();

    default ItemStack[] getArmorContents() {
        return new ItemStack[0];
    }
}
