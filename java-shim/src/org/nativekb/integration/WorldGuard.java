package org.nativekb.integration;

import org.bukkit.Location;
import org.nativekb.bridge.Facts;

/** Finds the regions at a location, with WorldGuard 6 or 7. */
final class WorldGuard extends Integration {
    private volatile Object query;
    /** Null in version 6, which takes Bukkit's own locations. */
    private volatile Class<?> adapter;

    WorldGuard() {
        super("com.sk89q.worldguard", "WorldGuard");
    }

    @Override
    void start(PluginConnection link) throws ReflectiveOperationException {
        boolean isOld = link.otherPlugin.getDescription().getVersion().startsWith("6");
        adapter = isOld ? null : link.type("com.sk89q.worldedit.bukkit.BukkitAdapter");
        Object platform = isOld ? link.calls.get(link.type(ownPackage + ".bukkit.WorldGuardPlugin"), "inst")
                : link.calls.get(link.type(ownPackage + ".WorldGuard"), "getInstance", "getPlatform");
        query = link.calls.get(platform, "getRegionContainer", "createQuery");
    }

    void addRegions(Location at, Facts facts) {
        PluginConnection link = connection;
        if (link == null) {
            return;
        }
        try {
            Object place = adapter == null ? at : link.calls.call(adapter, "adapt", at);
            for (Object region : (Iterable<?>) link.calls.call(query, "getApplicableRegions", place)) {
                facts.add(Facts.WORLDGUARD, link.calls.text(region, "getId"));
            }
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            link.warn(failure);
        }
    }
}
