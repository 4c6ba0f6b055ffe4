package org.bukkit.entity;

import org.bukkit.inventory.ItemStack;

public interface AbstractArrow extends Projectile {
    ItemStack getWeapon();
}
