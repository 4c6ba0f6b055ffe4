package org.nativekb.integration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.server.PluginDisableEvent;
import org.bukkit.event.server.PluginEnableEvent;
import org.bukkit.plugin.Plugin;
import org.nativekb.bridge.Facts;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.server.Server;

/** Connects to the plugins that rules can use when they are enabled, and disconnects when they are disabled. */
public final class OtherPlugins implements Listener {
    private static final int LAST_OLD_PROTOCOL = 47;
    private static final String BEDROCK = "bedrock";
    private static final String OLD_CLIENT = "1.8";
    private static final String NEW_CLIENT = "1.9+";

    private final Server server;
    private final Doctor doctor;
    private final WorldGuard worldGuard = new WorldGuard();
    private final ViaVersion viaVersion = new ViaVersion();
    private final Floodgate floodgate = new Floodgate();
    private final Placeholders placeholders;
    private final List<Integration> all = new ArrayList<>();

    /** {@code resolver} gives a player's value for one of our placeholders, or null. */
    public OtherPlugins(Server server, Doctor doctor, Kits kits, BiFunction<Player, String, String> resolver) {
        this.server = server;
        this.doctor = doctor;
        placeholders = new Placeholders(resolver);
        all.addAll(Arrays.asList(new Eden(kits), new StrikePractice(kits), new Bolt(kits), new Neptune(kits),
                new ZonePractice(kits), worldGuard, viaVersion, floodgate, placeholders));
    }

    public void start() {
        server.plugin.getServer().getPluginManager().registerEvents(this, server.plugin);
        connectAll();
    }

    public synchronized void stop() {
        all.forEach(OtherPlugins::disconnect);
    }

    public synchronized void connectAll() {
        for (Integration integration : all) {
            for (String name : integration.pluginNames) {
                Plugin otherPlugin = server.plugin.getServer().getPluginManager().getPlugin(name);
                if (integration.connection == null && otherPlugin != null && otherPlugin.isEnabled()) {
                    connect(integration, otherPlugin);
                }
            }
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onEnable(PluginEnableEvent event) {
        connectAll();
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public synchronized void onDisable(PluginDisableEvent event) {
        all.stream().filter(each -> each.connection != null && each.connection.otherPlugin == event.getPlugin())
                .forEach(OtherPlugins::disconnect);
    }

    public List<String> connectedNames() {
        return all.stream().filter(integration -> integration.connection != null).map(Integration::name)
                .collect(Collectors.toList());
    }

    /** Adds the conditions that can be true on this server, so that the engine can warn about the other rules. */
    public void addPossibleFacts(Facts facts) {
        boolean givesKits = all.stream().anyMatch(any -> any instanceof PracticePlugin && any.connection != null);
        facts.add(Facts.KIT, givesKits ? "" : null);
        facts.add(Facts.WORLDGUARD, worldGuard.connection == null ? null : "");
        facts.add(Facts.PLACEHOLDER, placeholders.connection == null ? null : "");
        facts.add(Facts.CLIENT, BEDROCK);
        facts.add(Facts.CLIENT, viaVersion.connection != null || !server.version.hasModernCombat ? OLD_CLIENT : null);
        facts.add(Facts.CLIENT, viaVersion.connection != null || server.version.hasModernCombat ? NEW_CLIENT : null);
    }

    public void addRegions(Location at, Facts facts) {
        worldGuard.addRegions(at, facts);
    }

    /** Null if the placeholder has no value. */
    public String placeholder(Player player, String text) {
        return placeholders.valueOf(player, text);
    }

    public String clientOf(Player player) {
        if (floodgate.isBedrock(player.getUniqueId())) {
            return BEDROCK;
        }
        int protocol = viaVersion.protocolOf(player.getUniqueId());
        boolean isNew = protocol == ViaVersion.UNKNOWN ? server.version.hasModernCombat : protocol > LAST_OLD_PROTOCOL;
        return isNew ? NEW_CLIENT : OLD_CLIENT;
    }

    private void connect(Integration integration, Plugin otherPlugin) {
        PluginConnection link = new PluginConnection(integration.name(), server, otherPlugin, doctor);
        try {
            integration.start(link);
            integration.connection = link;
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            link.close();
            boolean isUnrelatedPlugin = failure instanceof ClassNotFoundException
                    && !otherPlugin.getClass().getName().startsWith(integration.ownPackage);
            if (!isUnrelatedPlugin) {
                link.warn(failure);
            }
        }
    }

    private static void disconnect(Integration integration) {
        PluginConnection link = integration.connection;
        integration.connection = null;
        if (link != null) {
            link.close();
        }
    }
}
