package org.nativekb.modern;

import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.EntityType;
import org.bukkit.inventory.ItemStack;
import org.nativekb.family.Feature;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;

/** From 1.21 an arrow carries its bow, and the older getter gives 0. */
public final class Arrow extends Shot implements AbstractArrow {
    public boolean hasBow = true;
    public boolean hasLeftShooter;

    public Arrow(Mob shooter, int punch) {
        super(EntityType.ARROW, shooter);
        this.punch = punch;
    }

    @Override
    public int getKnockbackStrength() {
        return Feature.GAME_1_21.isPresent() ? 0 : punch;
    }

    @Override
    public ItemStack getWeapon() {
        if (!hasBow && !Feature.PAPER_1_21.isPresent()) {
            throw new NullPointerException("Spigot copies a weapon that is not there");
        }
        return !hasBow ? null : new ItemStack() {
            @Override
            public int getEnchantmentLevel(Enchantment enchantment) {
                return enchantment == Enchantment.PUNCH ? punch : 0;
            }
        };
    }
}
