package org.bukkit;

import org.nativekb.declarations.Since;

public enum Effect {
    @Since(spigot = "1.7.2", until = "1.13")
    FLAME,
    @Since(spigot = "1.7.2", until = "1.13")
    HAPPY_VILLAGER
}
