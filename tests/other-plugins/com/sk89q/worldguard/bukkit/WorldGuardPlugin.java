package com.sk89q.worldguard.bukkit;

import java.util.Collections;
import org.bukkit.Location;

/** Version 6, with one region: west, where x is below 0. */
public final class WorldGuardPlugin {
    public static WorldGuardPlugin inst() {
        return new WorldGuardPlugin();
    }

    public WorldGuardPlugin getRegionContainer() {
        return this;
    }

    public WorldGuardPlugin createQuery() {
        return this;
    }

    public Iterable<Region> getApplicableRegions(Location at) {
        return at.getX() < 0 ? Collections.singletonList(new Region("west")) : Collections.emptyList();
    }

    public static final class Region {
        private final String id;

        public Region(String id) {
            this.id = id;
        }

        public String getId() {
            return id;
        }
    }
}
