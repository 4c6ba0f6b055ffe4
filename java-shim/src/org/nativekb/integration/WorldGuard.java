package org.nativekb.integration;

import org.bukkit.Location;
import org.nativekb.bridge.Facts;

/** The regions at a place, in versions 6 and 7. */
final class WorldGuard extends Integration {
    private volatile Object query;
    /** Null in version 6, which takes Bukkit's own locations. */
    private volatile Class<?> adapter;

    WorldGuard() {
        super("com.sk89q.worldguard", "WorldGuard");
    }

    @Override
    void start(Link to) throws ReflectiveOperationException {
        boolean isOld = to.theirs.getDescription().getVersion().startsWith("6");
        adapter = isOld ? null : to.type("com.sk89q.worldedit.bukkit.BukkitAdapter");
        Object platform = isOld ? to.calls.get(to.type(ownPackage + ".bukkit.WorldGuardPlugin"), "inst")
                : to.calls.get(to.type(ownPackage + ".WorldGuard"), "getInstance", "getPlatform");
        query = to.calls.get(platform, "getRegionContainer", "createQuery");
    }

    void addRegions(Location at, Facts facts) {
        Link to = link;
        if (to == null) {
            return;
        }
        try {
            Object place = adapter == null ? at : to.calls.call(adapter, "adapt", at);
            for (Object region : (Iterable<?>) to.calls.call(query, "getApplicableRegions", place)) {
                facts.add(Facts.WORLDGUARD, to.calls.text(region, "getId"));
            }
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            to.warn(failure);
        }
    }
}
