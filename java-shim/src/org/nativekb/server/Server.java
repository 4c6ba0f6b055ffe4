package org.nativekb.server;

import java.util.List;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.server.internals.Forks;
import org.nativekb.server.internals.Internals;

/** The server that the plugin runs on, as the rest of the plugin sees it. It is made once, at the start. */
public final class Server {
    private static final double USUAL_TICK_MS = 50;

    public final Plugin plugin;
    public final Version version;
    public final Scheduler scheduler;
    public final Listeners listeners;
    public final Internals internals;
    public final Entities entities;

    private final String mainWorld;
    private final boolean hasClicksOnNetworkThread = Forks.handlesClicksOnNetworkThread();

    public Server(Plugin plugin, Doctor doctor) {
        this.plugin = plugin;
        version = new Version(plugin.getServer().getBukkitVersion() + " " + plugin.getServer().getVersion());
        scheduler = Forks.isFolia() ? new RegionScheduler(plugin) : new MainThreadScheduler(plugin);
        listeners = new Listeners(plugin, doctor);
        internals = new Internals(doctor);
        entities = new Entities(version, internals);
        List<World> worlds = plugin.getServer().getWorlds();
        mainWorld = worlds.isEmpty() ? "world" : worlds.get(0).getName();
    }

    /** Whether the server could be handling a hit on this entity here. Plugins fire fake events from any thread. */
    public boolean isThreadOf(Entity entity) {
        return hasClicksOnNetworkThread || scheduler.owns(entity);
    }

    /** The /tick command can change it. */
    public double tickMilliseconds() {
        return Api.HAS_TICK_RATE ? 1000.0 / plugin.getServer().getServerTickManager().getTickRate() : USUAL_TICK_MS;
    }

    /** For the engine: its name, and its namespaced key on a second line. From any thread. */
    public String namesOf(World world) {
        return world.getName() + "\n" + (Api.HAS_WORLD_KEYS ? world.getKey() : keyOf(world.getName()));
    }

    /** The key that a newer server would give it. */
    private String keyOf(String name) {
        if (name.equals(mainWorld)) {
            return "minecraft:overworld";
        }
        if ((mainWorld + "_nether").equals(name)) {
            return "minecraft:the_nether";
        }
        return "minecraft:" + ((mainWorld + "_the_end").equals(name) ? "the_end" : name.replace(' ', '_'));
    }
}
