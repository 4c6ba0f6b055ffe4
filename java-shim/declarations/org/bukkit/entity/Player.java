package org.bukkit.entity;

import org.bukkit.command.CommandSender;

public interface Player extends LivingEntity, CommandSender {
    String getName();

    boolean isOnline();

    boolean isSprinting();

    boolean isBlocking();

    boolean isFlying();

    /** Newer servers only, and reached by reflection. */
    float getAttackCooldown();

    /** Likewise. */
    void attack(Entity target);
}
