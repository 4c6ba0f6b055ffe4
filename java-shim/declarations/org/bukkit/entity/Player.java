package org.bukkit.entity;

import org.bukkit.command.CommandSender;
import org.bukkit.inventory.ItemStack;

public interface Player extends LivingEntity, CommandSender {
    boolean isSprinting();

    ItemStack getItemInHand();
}
