package org.bukkit;

import org.bukkit.block.Block;

public interface World {
    String getName();

    boolean isChunkLoaded(int x, int z);

    Block getBlockAt(int x, int y, int z);
}
