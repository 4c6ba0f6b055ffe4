package com.sk89q.worldguard;

import com.sk89q.worldedit.bukkit.BukkitAdapter;
import com.sk89q.worldguard.bukkit.WorldGuardPlugin;

/** Version 7, which takes only WorldEdit's locations. */
public final class WorldGuard {
    public static WorldGuard getInstance() {
        return new WorldGuard();
    }

    public WorldGuard getPlatform() {
        return this;
    }

    public WorldGuard getRegionContainer() {
        return this;
    }

    public WorldGuard createQuery() {
        return this;
    }

    public Iterable<WorldGuardPlugin.Region> getApplicableRegions(BukkitAdapter.Adapted at) {
        return WorldGuardPlugin.inst().getApplicableRegions(at.getLocation());
    }
}
