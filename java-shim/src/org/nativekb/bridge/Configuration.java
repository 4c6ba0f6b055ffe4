package org.nativekb.bridge;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * One thread's view of a loaded file, with that thread's caches. Use from another thread, or after closing, throws.
 * Wherever a call takes {@code assigned}, it names the victim's own profile, and may be null or unknown.
 */
public final class Configuration implements AutoCloseable {
    /** Duel plugins make a world for each match, and their names are never seen again. */
    private static final int MOST_CACHED_NAMES = 1024;
    private static final int NONE = -1;

    private final LoadedFile file;
    private final long handle;
    private final Reports reports = new Reports(this);
    private final Map<String, Long> worlds = new HashMap<>();
    private final Map<String, Integer> profileIndexes = new HashMap<>();
    private final Map<Integer, Profile> profiles = new HashMap<>();
    private final Map<Integer, String> rules = new HashMap<>();
    private long[] worldHandles = {};
    private int openWorlds;
    private Thread owner = Thread.currentThread();
    private ServerHit hit;

    Configuration(LoadedFile file) {
        this.file = file;
        handle = file.handle;
    }

    public LoadedFile file() {
        return file;
    }

    public Reports reports() {
        return reports;
    }

    /** The hit to fill before {@link #takeOver}, and to read after it. */
    public ServerHit hit() {
        checkedHandle();
        if (hit == null) {
            hit = new ServerHit();
        }
        return hit;
    }

    /** True when the hit has a replacement; false when the server's velocity is to stay. Allocates nothing. */
    public boolean takeOver(String world, String assigned) {
        return Library.takeOver(handle, world(world), hit.addressWithAssignment(indexOf(assigned)));
    }

    /** Of the last {@link #takeOver}. */
    public HitRecord record() {
        return new HitRecord(choice(hit.indexAt(ServerHit.PROFILE), hit.indexAt(ServerHit.ARENA),
                hit.indexAt(ServerHit.ASSIGNED)), hit.copy());
    }

    public Choice choose(String world, String assigned, double x, double y, double z) {
        int own = indexOf(assigned);
        long indexes = Library.choose(handle, world(world), own, x, y, z);
        return choice((int) (indexes >> Integer.SIZE), (int) indexes, own);
    }

    /** The profile alone, for what runs every tick: it allocates nothing, and words no rule. */
    public Profile chooseProfile(String world, String assigned, double x, double y, double z) {
        return profileAt((int) (Library.choose(handle, world(world), indexOf(assigned), x, y, z) >> Integer.SIZE));
    }

    public Profile profile(String name) throws RefusedException {
        return profileAt(reports.indexOfProfile(name));
    }

    /** Whether an attack on a victim with this profile of ours and this timer waits for the window's end. */
    public boolean isBuffered(Profile profile, int noDamageTicks, int maximum) {
        return Library.isBuffered(checkedHandle(), profile.index, noDamageTicks, maximum);
    }

    /** Whether the default profile or an arena's has to see attacks as they arrive. */
    public boolean watchesAttacks() {
        return Library.greatestFactInUse(checkedHandle(), Library.WATCHES_ATTACKS) > 0;
    }

    /** Whether one of them sets a hit delay. */
    public boolean setsHitDelay() {
        return Library.greatestFactInUse(checkedHandle(), Library.HIT_DELAY) >= 0;
    }

    /** Whether one of them compensates for ping. */
    public boolean looksAhead() {
        return Library.greatestFactInUse(checkedHandle(), Library.LOOK_AHEAD) > 0;
    }

    /** Does nothing from another thread: the owner may be inside a hit. */
    @Override
    public void close() {
        if (Thread.currentThread() == owner) {
            forgetWorlds();
            owner = null;
            file.release();
        }
    }

    long checkedHandle() {
        if (Thread.currentThread() != owner) {
            throw new IllegalStateException("the configuration is closed, or belongs to another thread");
        }
        return handle;
    }

    private long world(String name) {
        checkedHandle();
        Long world = worlds.get(name);
        return world == null ? openWorld(name) : world;
    }

    private long openWorld(String name) {
        if (worlds.size() == MOST_CACHED_NAMES) {
            forgetWorlds();
        }
        if (openWorlds == worldHandles.length) {
            worldHandles = Arrays.copyOf(worldHandles, 2 * openWorlds + 1);
        }
        long world = Library.openWorld(handle, Utf8.bytes(name));
        worldHandles[openWorlds++] = world;
        NativeMemory.HANDLES.incrementAndGet();
        worlds.put(name, world);
        return world;
    }

    /** Allocates nothing, and forgets each before freeing it, so that an Error leads to no leak or second free. */
    private void forgetWorlds() {
        worlds.clear();
        while (openWorlds > 0) {
            Library.closeWorld(worldHandles[--openWorlds]);
            NativeMemory.HANDLES.decrementAndGet();
        }
    }

    private int indexOf(String assigned) {
        if (assigned == null) {
            return NONE;
        }
        Integer index = profileIndexes.get(assigned);
        return index == null ? lookUp(assigned) : index;
    }

    private int lookUp(String name) {
        int index;
        try {
            index = reports.indexOfProfile(name);
        } catch (RefusedException deleted) {
            index = NONE;
        }
        profileIndexes.put(name, index);
        return index;
    }

    private Profile profileAt(int index) {
        Profile profile = profiles.get(index);
        if (profile == null) {
            profile = new Profile(checkedHandle(), index, reports.profileName(index));
            profiles.put(index, profile);
        }
        return profile;
    }

    private Choice choice(int profile, int arena, int assigned) {
        String rule = assigned == NONE ? rules.computeIfAbsent(arena, reports::rule) : "assigned to the player";
        return new Choice(profileAt(profile), rule);
    }
}
