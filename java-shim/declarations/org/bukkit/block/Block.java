package org.bukkit.block;

import org.bukkit.Material;
import org.bukkit.block.data.BlockData;
import org.bukkit.util.VoxelShape;
import org.nativekb.declarations.Since;

public interface Block {
    boolean isEmpty();

    Material getType();

    @Since(spigot = "1.13")
    default BlockData getBlockData() {
        throw new UnsupportedOperationException();
    }

    @Since(spigot = "1.17")
    default VoxelShape getCollisionShape() {
        throw new UnsupportedOperationException();
    }
}
