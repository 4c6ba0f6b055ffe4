package org.bukkit.util;

import java.util.Collection;
import org.nativekb.declarations.Since;

@Since(spigot = "1.17")
public interface VoxelShape {
    Collection<BoundingBox> getBoundingBoxes();
}
