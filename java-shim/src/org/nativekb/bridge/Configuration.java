package org.nativekb.bridge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A loaded knockback.yml, and the one owner of its native memory. It belongs to the thread that loaded it: use from
 * another, or after closing, throws. So nothing is freed while in use, and a hit takes no lock.
 */
public final class Configuration implements AutoCloseable {
    private final ServerHit hit = new ServerHit();
    private final Map<String, Long> worlds = new HashMap<>();
    private final List<String> warnings;
    private final long handle;
    private Thread owner = Thread.currentThread();

    Configuration(String fileName, byte[] contents) throws RefusedException {
        long[] loaded = new long[1];
        warnings = Utf8.lines(Utf8.text(Library.load(Utf8.bytes(fileName), contents, loaded)));
        handle = loaded[0];
    }

    /** The hit to fill before {@link #takeOver}, and to read after it. */
    public ServerHit hit() {
        return hit;
    }

    /** True when the hit has a replacement; false when the server's velocity is to stay. Allocates nothing. */
    public boolean takeOver(String world) {
        return Library.takeOver(world(world), hit.address());
    }

    /** Whether an attack on a victim at this place, with this no-damage timer, waits for the window's end. */
    public boolean isBuffered(String world, double x, double y, double z, int noDamageTicks, int maximum) {
        return Library.isBuffered(world(world), x, y, z, noDamageTicks, maximum);
    }

    /** Whether any profile in use has to see attack packets. */
    public boolean watchesAttacks() {
        return Library.watchesAttacks(checkedHandle());
    }

    public List<String> warnings() {
        return warnings;
    }

    public String summary() {
        return certainReport(Library.SUMMARY, Collections.emptyList()).get(0);
    }

    public List<String> list() {
        return certainReport(Library.LIST, Collections.emptyList());
    }

    public List<String> profileNames() {
        return certainReport(Library.PROFILE_NAMES, Collections.emptyList());
    }

    public List<String> unmatchedArenas(List<String> loadedWorlds) {
        return certainReport(Library.UNMATCHED_ARENAS, loadedWorlds);
    }

    /** Answers one of the nkb command's queries, given its arguments as chat words. */
    public List<String> ask(String query, List<String> words) throws RefusedException {
        List<String> arguments = new ArrayList<>(words);
        arguments.add(0, query);
        return report(Library.QUERY, arguments);
    }

    /** A line for each option, which starts with its name. */
    public List<String> optionsOf(String query) {
        return certainReport(Library.QUERY_OPTIONS, Collections.singletonList(query));
    }

    /** Duel plugins make and drop a world for each match. */
    public void forgetWorld(String name) {
        checkedHandle();
        Long world = worlds.remove(name);
        if (world != null) {
            Library.closeWorld(world);
        }
    }

    /** Frees nothing from another thread, such as a shutdown hook: the owner may be inside a hit. */
    @Override
    public void close() {
        if (Thread.currentThread() == owner) {
            owner = null;
            worlds.values().forEach(Library::closeWorld);
            Library.free(handle);
        }
    }

    private long checkedHandle() {
        if (Thread.currentThread() != owner) {
            throw new IllegalStateException("the configuration is closed, or belongs to another thread");
        }
        return handle;
    }

    private long world(String name) {
        long config = checkedHandle();
        Long world = worlds.get(name);
        if (world == null) {
            world = Library.openWorld(config, Utf8.bytes(name));
            worlds.put(name, world);
        }
        return world;
    }

    private List<String> report(int report, List<String> arguments) throws RefusedException {
        byte[][] words = Utf8.bytes(arguments);
        return Utf8.lines(Utf8.text(Library.report(checkedHandle(), report, words)));
    }

    private List<String> certainReport(int report, List<String> arguments) {
        try {
            return report(report, arguments);
        } catch (RefusedException refusal) {
            throw new IllegalStateException(refusal);
        }
    }
}
