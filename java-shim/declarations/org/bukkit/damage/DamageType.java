package org.bukkit.damage;

import org.nativekb.declarations.Since;

@Since(spigot = "1.20.5")
public interface DamageType {
    DamageType THROWN = new DamageType() { };

    @Since(spigot = "1.21.11")
    DamageType SPEAR = new DamageType() { };
}
