package org.bukkit.damage;

import org.bukkit.entity.Entity;
import org.nativekb.declarations.Since;

/** Not Bukkit's: a source that is its own builder. */
@Since(spigot = "1.20.5")
final class PlainSource implements DamageSource, DamageSource.Builder {
    private final DamageType type;
    private Entity direct;

    PlainSource(DamageType type) {
        this.type = type;
    }

    @Override
    public Builder withDirectEntity(Entity entity) {
        direct = entity;
        return this;
    }

    @Override
    public Builder withCausingEntity(Entity entity) {
        return this;
    }

    @Override
    public DamageSource build() {
        return this;
    }

    @Override
    public DamageType getDamageType() {
        return type;
    }

    @Override
    public Entity getDirectEntity() {
        return direct;
    }
}
