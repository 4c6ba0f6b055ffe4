package org.bukkit;

import java.util.Collection;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;

public interface World {
    String getName();

    boolean isChunkLoaded(int x, int z);

    Block getBlockAt(int x, int y, int z);

    Entity spawnEntity(Location at, EntityType type);

    <T extends Entity> Collection<T> getEntitiesByClass(Class<T> type);
}
