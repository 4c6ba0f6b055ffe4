package org.bukkit.block.data;

import org.nativekb.declarations.Since;

@Since(spigot = "1.13")
public interface Waterlogged extends BlockData {
    boolean isWaterlogged();
}
