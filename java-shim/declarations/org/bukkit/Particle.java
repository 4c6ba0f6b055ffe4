package org.bukkit;

import org.nativekb.declarations.Since;

@Since(spigot = "1.9")
public enum Particle {
    FLAME,
    @Since(spigot = "1.9", until = "1.20.5")
    VILLAGER_HAPPY,
    @Since(spigot = "1.20.5")
    HAPPY_VILLAGER
}
