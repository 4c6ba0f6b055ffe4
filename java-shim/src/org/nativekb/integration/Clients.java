package org.nativekb.integration;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.nativekb.bridge.Facts;
import org.nativekb.bridge.Rules;

/** Which kind of client a player has, according to Floodgate and ViaVersion. */
final class Clients {
    private static final int UNKNOWN_PROTOCOL = -1;
    private static final String BEDROCK = "bedrock";
    private static final String EVERY_VERSION = "1.7+";

    final Integration viaVersion = new Integration(this::findVia, "", "ViaVersion");
    final Integration floodgate = new Integration(this::findFloodgate, "org.geysermc", "floodgate");

    private final String serverVersion;
    private final Map<Integer, String> versionsByProtocol = new ConcurrentHashMap<>();
    private volatile Class<?> via;
    private volatile Class<?> floodgateApi;

    Clients(String serverVersion) {
        this.serverVersion = serverVersion;
    }

    void addPossible(Facts facts) {
        facts.add(Facts.CLIENT, BEDROCK);
        facts.add(Facts.CLIENT, viaVersion.isConnected() ? EVERY_VERSION : serverVersion);
    }

    String of(UUID player) {
        // Floodgate makes such ids, also on a proxy. Only a player with a linked Java account has another.
        if (player.getMostSignificantBits() == 0 || floodgate.ask(
                link -> (boolean) link.call(link.get(floodgateApi, "getInstance"), "isFloodgatePlayer", player),
                false)) {
            return BEDROCK;
        }
        int protocol = viaVersion.ask(link -> (int) link.call(link.get(via, "getAPI"), "getPlayerVersion", player),
                UNKNOWN_PROTOCOL);
        return protocol == UNKNOWN_PROTOCOL ? serverVersion
                : versionsByProtocol.computeIfAbsent(protocol, Rules::clientOf);
    }

    private void findVia(PluginConnection link) throws ClassNotFoundException {
        boolean isOld = link.otherPlugin.getDescription().getVersion().matches("[0-3][.].*");
        via = link.type(isOld ? "us.myles.ViaVersion.api.Via" : "com.viaversion.viaversion.api.Via");
    }

    private void findFloodgate(PluginConnection link) throws ClassNotFoundException {
        floodgateApi = link.type("org.geysermc.floodgate.api.FloodgateApi");
    }
}
