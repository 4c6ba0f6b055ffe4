package org.nativekb.bridge;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What has been looked up in one loaded file, for all threads. A view keeps the file alive during each call. */
final class Choices {
    /** Duel plugins make a world for each match, and their names are never seen again. */
    private static final int MAX_NAMES = 1024;

    /** Read with no lock. */
    final Map<String, Choice> wholeWorlds = new ConcurrentHashMap<>();

    private final Map<String, Long> worldsWithRegions = new HashMap<>();
    private final Map<String, Choice> assignments = new HashMap<>();
    private final Map<Integer, Choice> arenas = new HashMap<>();
    private final Map<Integer, Profile> profiles = new HashMap<>();
    private long[] worldHandles = {};
    private int openWorlds;

    synchronized Choice choose(Configuration view, String worldName, String assigned, double x, double y, double z) {
        Choice choice = assigned == null ? null : ofAssignment(view, assigned);
        choice = choice == null ? wholeWorlds.get(worldName) : choice;
        if (choice != null) {
            return choice;
        }
        Long known = worldsWithRegions.get(worldName);
        long world = known == null ? openWorld(view, worldName) : known;
        choice = ofArena(view, Native.chooseArena(world, x, y, z));
        if (known == null && Native.hasRegions(world)) {
            worldsWithRegions.put(worldName, world);
        } else if (known == null) {
            wholeWorlds.put(worldName, choice);
        }
        return choice;
    }

    synchronized Profile profileAt(Configuration view, int index) {
        long config = view.checkedHandle();
        return profiles.computeIfAbsent(index, first -> new Profile(config, index, Reports.profileName(config, index)));
    }

    /** Allocates nothing, and forgets each before freeing it, so that an Error leads to no leak or second free. */
    synchronized void closeWorlds() {
        worldsWithRegions.clear();
        while (openWorlds > 0) {
            Native.closeWorld(worldHandles[--openWorlds]);
            Engine.HANDLES.decrementAndGet();
        }
    }

    private long openWorld(Configuration view, String name) {
        if (openWorlds == MAX_NAMES) {
            wholeWorlds.clear();
            closeWorlds();
        }
        if (openWorlds == worldHandles.length) {
            worldHandles = Arrays.copyOf(worldHandles, 2 * openWorlds + 1);
        }
        long world = Native.openWorld(view.checkedHandle(), Utf8.bytes(name));
        worldHandles[openWorlds++] = world;
        Engine.HANDLES.incrementAndGet();
        return world;
    }

    /** Null for a profile that the file no longer has. */
    private Choice ofAssignment(Configuration view, String name) {
        if (!assignments.containsKey(name)) {
            try {
                assignments.put(name, new Choice(view.profile(name), "assigned to the player", true, null));
            } catch (InvalidInputException deleted) {
                assignments.put(name, null);
            }
        }
        return assignments.get(name);
    }

    private Choice ofArena(Configuration view, int arena) {
        long config = view.checkedHandle();
        return arenas.computeIfAbsent(arena, first -> new Choice(profileAt(view, Native.profileOfArena(config, arena)),
                Reports.describeArena(config, arena), false, null));
    }
}
