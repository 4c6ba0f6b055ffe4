package org.bukkit.damage;

import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.nativekb.declarations.Since;

@Since(spigot = "1.20.5")
public interface DamageSource {
    interface Builder {
        Builder withDirectEntity(Entity entity);

        Builder withCausingEntity(Entity entity);

        DamageSource build();
    }

    static Builder builder(DamageType type) {
        return new PlainSource(type);
    }

    DamageType getDamageType();

    Entity getDirectEntity();

    default Location getDamageLocation() {
        return null;
    }
}
