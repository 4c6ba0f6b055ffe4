package org.bukkit.entity;

import org.bukkit.inventory.ItemStack;
import org.nativekb.declarations.Since;

@Since(spigot = "1.14")
public interface AbstractArrow extends Projectile {
    int getKnockbackStrength();

    @Since(spigot = "1.21")
    ItemStack getWeapon();
}
