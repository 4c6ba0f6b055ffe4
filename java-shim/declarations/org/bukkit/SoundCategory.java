package org.bukkit;

import org.nativekb.declarations.Since;

@Since(spigot = "1.11")
public enum SoundCategory {
    PLAYERS
}
