package org.bukkit;

import java.util.Collection;
import java.util.UUID;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.nativekb.declarations.Since;

public interface World {
    String getName();

    UUID getUID();

    boolean isChunkLoaded(int x, int z);

    Block getBlockAt(int x, int y, int z);

    Entity spawnEntity(Location at, EntityType type);

    <T extends Entity> Collection<T> getEntitiesByClass(Class<T> type);

    @Since(spigot = "1.11")
    default void playSound(Location at, String sound, SoundCategory category, float volume, float pitch) {
        throw new UnsupportedOperationException();
    }

    @Since(spigot = "1.19", paper = "1.18")
    default NamespacedKey getKey() {
        throw new UnsupportedOperationException();
    }
}
