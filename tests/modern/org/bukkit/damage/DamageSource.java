package org.bukkit.damage;

import org.bukkit.entity.Entity;

public record DamageSource(DamageType getDamageType, Entity getDirectEntity) {
    public record Builder(DamageType type, Entity direct) {
        public Builder withDirectEntity(Entity entity) {
            return new Builder(type, entity);
        }

        public Builder withCausingEntity(Entity entity) {
            return this;
        }

        public DamageSource build() {
            return new DamageSource(type, direct);
        }
    }

    public static Builder builder(DamageType type) {
        return new Builder(type, null);
    }
}
