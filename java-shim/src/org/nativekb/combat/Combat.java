package org.nativekb.combat;

import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.player.PlayerToggleSprintEvent;
import org.bukkit.event.world.WorldUnloadEvent;
import org.bukkit.plugin.Plugin;
import org.nativekb.bridge.Engine;
import org.nativekb.config.LiveConfig;
import org.nativekb.platform.ClickTap;

/** Starts and stops the takeover of hits, and keeps its state in step with who is online. */
public final class Combat implements Listener, AutoCloseable {
    private final Plugin plugin;
    private final Engine engine;
    private final LiveConfig config;
    private final Fighters fighters = new Fighters();
    private final AttackBuffer buffer;
    private boolean watchesAttacks;
    private boolean warnedOfTap;

    public Combat(Plugin plugin, Engine engine, LiveConfig config) {
        this.plugin = plugin;
        this.engine = engine;
        this.config = config;
        buffer = new AttackBuffer(engine, config, fighters);
    }

    public void start() {
        Server server = plugin.getServer();
        HitListener hits = new HitListener(server, engine, config, fighters, buffer);
        server.getPluginManager().registerEvents(hits, plugin);
        server.getPluginManager().registerEvents(this, plugin);
        server.getScheduler().runTaskTimer(plugin, () -> {
            hits.ensureOrder();
            buffer.onTick();
        }, 1, 1);
        server.getOnlinePlayers().forEach(fighters::add);
        config.whenChanged(this::updateTaps);
        updateTaps();
    }

    @Override
    public void close() {
        fighters.all().forEach(Fighter::closeTap);
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onJoin(PlayerJoinEvent event) {
        fighters.remove(event.getPlayer());
        updateTap(fighters.add(event.getPlayer()));
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onQuit(PlayerQuitEvent event) {
        fighters.remove(event.getPlayer());
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onToggleSprint(PlayerToggleSprintEvent event) {
        Player player = event.getPlayer();
        Fighter fighter = fighters.of(player);
        if (fighter != null) {
            fighter.sprintFlag = engine.sprintFlagAfter(fighter.sprintFlag, event.isSprinting(),
                    player.getNoDamageTicks(), player.getMaximumNoDamageTicks());
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onWorldUnload(WorldUnloadEvent event) {
        if (plugin.getServer().isPrimaryThread()) {
            config.current().forgetWorld(event.getWorld().getName());
        }
    }

    /** A server that uses neither MMC nor a buffer has its network left alone. */
    private void updateTaps() {
        watchesAttacks = config.current().watchesAttacks();
        fighters.all().forEach(this::updateTap);
    }

    private void updateTap(Fighter fighter) {
        if (!watchesAttacks) {
            fighter.closeTap();
        } else if (fighter.tap == null) {
            openTap(fighter);
        }
    }

    private void openTap(Fighter fighter) {
        try {
            fighter.tap = ClickTap.open(plugin.getServer(), fighter.player, click -> buffer.onClick(fighter, click));
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            if (!warnedOfTap) {
                plugin.getLogger().warning("'attack-buffer' cannot work on this server (" + failure
                        + "). Early clicks are dropped as in vanilla; every other key applies.");
            }
            warnedOfTap = true;
        }
    }
}
