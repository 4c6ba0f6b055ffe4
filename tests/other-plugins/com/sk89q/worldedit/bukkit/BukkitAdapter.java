package com.sk89q.worldedit.bukkit;

import org.bukkit.Location;
import org.bukkit.World;

public final class BukkitAdapter {
    private BukkitAdapter() {
    }

    public static Object adapt(World world) {
        return world;
    }

    public static Adapted adapt(Location location) {
        return new Adapted(location);
    }

    public static final class Adapted {
        private final Location location;

        public Adapted(Location location) {
            this.location = location;
        }

        public Location getLocation() {
            return location;
        }
    }
}
