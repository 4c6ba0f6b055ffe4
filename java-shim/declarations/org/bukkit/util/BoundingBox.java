package org.bukkit.util;

import org.nativekb.declarations.Since;

@Since(spigot = "1.13.2")
public abstract class BoundingBox {
    public abstract double getMinX();

    public abstract double getMinY();

    public abstract double getMinZ();

    public abstract double getMaxX();

    public abstract double getMaxY();

    public abstract double getMaxZ();
}
