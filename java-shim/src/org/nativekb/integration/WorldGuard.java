package org.nativekb.integration;

import org.bukkit.Location;
import org.nativekb.bridge.Facts;

/** Finds the regions at a location, with WorldGuard 6 or 7. */
final class WorldGuard {
    final Integration integration = new Integration(this::start, "com.sk89q.worldguard", "WorldGuard");

    private volatile Object query;
    /** Null in version 6, which takes Bukkit's own locations. */
    private volatile Class<?> adapter;

    private void start(PluginConnection link) throws ReflectiveOperationException {
        boolean isOld = link.otherPlugin.getDescription().getVersion().startsWith("6");
        adapter = isOld ? null : link.type("com.sk89q.worldedit.bukkit.BukkitAdapter");
        Object platform = isOld ? link.get(link.type("com.sk89q.worldguard.bukkit.WorldGuardPlugin"), "inst")
                : link.get(link.type("com.sk89q.worldguard.WorldGuard"), "getInstance", "getPlatform");
        query = link.get(platform, "getRegionContainer", "createQuery");
    }

    void addRegions(Location at, Facts facts) {
        integration.ask(link -> {
            Object place = adapter == null ? at : link.call(adapter, "adapt", at);
            for (Object region : (Iterable<?>) link.call(query, "getApplicableRegions", place)) {
                facts.add(Facts.WORLDGUARD, link.text(region, "getId"));
            }
            return facts;
        }, facts);
    }
}
