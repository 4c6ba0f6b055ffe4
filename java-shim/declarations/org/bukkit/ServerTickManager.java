package org.bukkit;

import org.nativekb.declarations.Since;

@Since(spigot = "1.20.4")
public interface ServerTickManager {
    float getTickRate();
}
