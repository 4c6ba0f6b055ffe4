package org.bukkit.entity;

import org.bukkit.projectiles.ProjectileSource;
import org.nativekb.declarations.Since;

public interface Projectile extends Entity {
    ProjectileSource getShooter();

    @Since(paper = "1.19.4")
    default void setHasLeftShooter(boolean hasLeft) {
        throw new UnsupportedOperationException();
    }
}
