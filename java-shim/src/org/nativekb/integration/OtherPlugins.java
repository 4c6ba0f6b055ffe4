package org.nativekb.integration;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.server.PluginDisableEvent;
import org.bukkit.event.server.PluginEnableEvent;
import org.nativekb.bridge.Facts;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.server.Server;

/** Connects to the plugins that rules can use when they are enabled, and disconnects when they are disabled. */
public final class OtherPlugins implements Listener {
    private final Server server;
    private final Doctor doctor;
    private final WorldGuard worldGuard = new WorldGuard();
    private final PracticePlugins practice;
    private final Clients clients;
    private final Placeholders placeholders;
    private final CombatModes combatModes;
    private final List<Integration> all = new ArrayList<>();

    /**
     * {@code resolver} gives a player's value for one of our placeholders, or null. {@code onModeChange} is told of a
     * player whose combat mode has changed.
     */
    public OtherPlugins(Server server, Doctor doctor, Kits kits, BiFunction<Player, String, String> resolver,
            Consumer<Player> onModeChange) {
        this.server = server;
        this.doctor = doctor;
        placeholders = new Placeholders(resolver);
        practice = new PracticePlugins(kits);
        clients = new Clients(server.version.name);
        combatModes = new CombatModes(onModeChange);
        all.addAll(practice.all);
        Collections.addAll(all, worldGuard.integration, clients.viaVersion, clients.floodgate,
                placeholders.integration, combatModes.integration);
    }

    public void start() {
        server.plugin.getServer().getPluginManager().registerEvents(this, server.plugin);
        connectAll();
    }

    public synchronized void stop() {
        all.forEach(integration -> integration.disconnectIf(plugin -> true));
    }

    public synchronized void connectAll() {
        all.forEach(integration -> integration.connect(server, doctor));
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onEnable(PluginEnableEvent event) {
        connectAll();
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public synchronized void onDisable(PluginDisableEvent event) {
        all.forEach(integration -> integration.disconnectIf(plugin -> plugin == event.getPlugin()));
    }

    public List<String> connectedNames() {
        return all.stream().filter(Integration::isConnected).map(Integration::name).collect(Collectors.toList());
    }

    /** Adds the conditions that can be true on this server, so that the engine can warn about the other rules. */
    public void addPossibleFacts(Facts facts) {
        facts.add(Facts.KIT, practice.all.stream().anyMatch(Integration::isConnected) ? "" : null);
        facts.add(Facts.WORLDGUARD, worldGuard.integration.isConnected() ? "" : null);
        facts.add(Facts.PLACEHOLDER, placeholders.integration.isConnected() ? "" : null);
        clients.addPossible(facts);
        combatModes().forEach(mode -> facts.add(Facts.COMBAT_MODE, mode));
    }

    /** Their settings that spoil a profile's knockback now. From any thread. */
    public List<String> problems() {
        return practice.problems();
    }

    public List<String> combatModes() {
        return combatModes.names();
    }

    /** On the player's own thread. Null for none. */
    public String combatModeOf(Player player, World world) {
        return combatModes.of(player, world);
    }

    public void addRegions(Location at, Facts facts) {
        worldGuard.addRegions(at, facts);
    }

    /** Null if the placeholder has no value. */
    public String placeholder(Player player, String text) {
        return placeholders.valueOf(player, text);
    }

    public String clientOf(Player player) {
        return clients.of(player.getUniqueId());
    }
}
