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
import org.nativekb.platform.ServerFeatures;

/** Connects to the plugins that rules can ask, whenever they start, and lets go when they stop. */
public final class OtherPlugins implements Listener {
    private static final int LAST_OLD_PROTOCOL = 47;
    private static final String BEDROCK = "bedrock";
    private static final String OLD_CLIENT = "1.8";
    private static final String NEW_CLIENT = "1.9+";

    private final Plugin ours;
    private final Doctor doctor;
    private final WorldGuard worldGuard = new WorldGuard();
    private final ViaVersion viaVersion = new ViaVersion();
    private final Floodgate floodgate = new Floodgate();
    private final Placeholders placeholders;
    private final List<Integration> all = new ArrayList<>();

    /** {@code answers} gives a player's value for a name of ours, or null. */
    public OtherPlugins(Plugin ours, Doctor doctor, Kits kits, BiFunction<Player, String, String> answers) {
        this.ours = ours;
        this.doctor = doctor;
        placeholders = new Placeholders(answers);
        all.addAll(Arrays.asList(new Eden(kits), new StrikePractice(kits), new Bolt(kits), new Neptune(kits),
                new ZonePractice(kits), worldGuard, viaVersion, floodgate, placeholders));
    }

    public void start() {
        ours.getServer().getPluginManager().registerEvents(this, ours);
        connectAll();
    }

    public synchronized void stop() {
        all.forEach(OtherPlugins::disconnect);
    }

    public synchronized void connectAll() {
        for (Integration integration : all) {
            for (String name : integration.pluginNames) {
                Plugin theirs = ours.getServer().getPluginManager().getPlugin(name);
                if (integration.link == null && theirs != null && theirs.isEnabled()) {
                    connect(integration, theirs);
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
        all.stream().filter(integration -> integration.link != null && integration.link.theirs == event.getPlugin())
                .forEach(OtherPlugins::disconnect);
    }

    public List<String> connectedNames() {
        return all.stream().filter(integration -> integration.link != null).map(Integration::name)
                .collect(Collectors.toList());
    }

    /** What a hit on this server could have, as the engine wants it for its warnings. */
    public void addPossibleFacts(Facts facts) {
        boolean givesKits = all.stream().anyMatch(any -> any instanceof PracticePlugin && any.link != null);
        facts.add(Facts.KIT, givesKits ? "" : null);
        facts.add(Facts.WORLDGUARD, worldGuard.link == null ? null : "");
        facts.add(Facts.PLACEHOLDER, placeholders.link == null ? null : "");
        facts.add(Facts.CLIENT, BEDROCK);
        facts.add(Facts.CLIENT, viaVersion.link != null || !ServerFeatures.IS_MODERN ? OLD_CLIENT : null);
        facts.add(Facts.CLIENT, viaVersion.link != null || ServerFeatures.IS_MODERN ? NEW_CLIENT : null);
    }

    public void addRegions(Location at, Facts facts) {
        worldGuard.addRegions(at, facts);
    }

    /** Null where there is no answer. */
    public String placeholder(Player player, String text) {
        return placeholders.valueOf(player, text);
    }

    public String clientOf(Player player) {
        if (floodgate.isBedrock(player.getUniqueId())) {
            return BEDROCK;
        }
        int protocol = viaVersion.protocolOf(player.getUniqueId());
        boolean isNew = protocol == ViaVersion.UNKNOWN ? ServerFeatures.IS_MODERN : protocol > LAST_OLD_PROTOCOL;
        return isNew ? NEW_CLIENT : OLD_CLIENT;
    }

    private void connect(Integration integration, Plugin theirs) {
        Link link = new Link(integration.name(), ours, theirs, doctor);
        try {
            integration.start(link);
            integration.link = link;
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            link.close();
            boolean isNamesake = failure instanceof ClassNotFoundException
                    && !theirs.getClass().getName().startsWith(integration.ownPackage);
            if (!isNamesake) {
                link.warn(failure);
            }
        }
    }

    private static void disconnect(Integration integration) {
        Link link = integration.link;
        integration.link = null;
        if (link != null) {
            link.close();
        }
    }
}
