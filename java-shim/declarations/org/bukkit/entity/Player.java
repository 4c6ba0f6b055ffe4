package org.bukkit.entity;

import java.util.Set;
import java.util.UUID;
import org.bukkit.GameMode;
import org.bukkit.command.CommandSender;
import org.bukkit.permissions.PermissionAttachmentInfo;

public interface Player extends LivingEntity, CommandSender {
    String getName();

    UUID getUniqueId();

    boolean isOp();

    boolean isPermissionSet(String name);

    Set<PermissionAttachmentInfo> getEffectivePermissions();

    boolean isOnline();

    boolean isSprinting();

    void setSprinting(boolean sprinting);

    boolean isBlocking();

    boolean isFlying();

    GameMode getGameMode();

    /** Newer servers only, and reached by reflection. */
    float getAttackCooldown();

    /** Likewise. */
    void attack(Entity target);
}
