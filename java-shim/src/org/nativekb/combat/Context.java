package org.nativekb.combat;

import org.bukkit.Location;
import org.bukkit.entity.LivingEntity;
import org.bukkit.plugin.Plugin;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.Profile;
import org.nativekb.config.LiveConfig;
import org.nativekb.platform.Game;
import org.nativekb.platform.Scheduler;

/** What every part of a fight needs. */
final class Context {
    final Plugin plugin;
    final Engine engine;
    final LiveConfig config;
    final Scheduler scheduler;
    final Game game = new Game();
    final Fighters fighters = new Fighters();
    final PingCompensation ping;

    Context(Plugin plugin, Engine engine, LiveConfig config, Scheduler scheduler) {
        this.plugin = plugin;
        this.engine = engine;
        this.config = config;
        this.scheduler = scheduler;
        ping = new PingCompensation(this);
    }

    /** Plugins fire made-up events from threads of their own. */
    boolean isOnServerThread() {
        return plugin.getServer().isPrimaryThread();
    }

    /** For the server's own threads. */
    Profile profileOf(LivingEntity victim) {
        Location at = victim.getLocation();
        return config.current().chooseProfile(at.getWorld().getName(), fighters.assignmentOf(victim), at.getX(),
                at.getY(), at.getZ());
    }

    int windowRemaining(LivingEntity victim) {
        return engine.windowRemaining(victim.getNoDamageTicks(), victim.getMaximumNoDamageTicks());
    }
}
