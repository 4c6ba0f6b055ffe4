package org.bukkit.entity;

import org.nativekb.declarations.Since;

public interface FishHook extends Projectile {
    @Since(spigot = "1.16.5")
    void setHookedEntity(Entity entity);
}
