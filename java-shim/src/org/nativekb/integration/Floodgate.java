package org.nativekb.integration;

import java.util.UUID;

/** Which players are on Bedrock. */
final class Floodgate extends Integration {
    private volatile Class<?> api;

    Floodgate() {
        super("org.geysermc", "floodgate");
    }

    @Override
    void start(PluginConnection link) throws ReflectiveOperationException {
        api = link.type("org.geysermc.floodgate.api.FloodgateApi");
    }

    boolean isBedrock(UUID player) {
        // Floodgate makes such ids, also on a proxy. Only a player with a linked Java account has another.
        if (player.getMostSignificantBits() == 0) {
            return true;
        }
        PluginConnection link = connection;
        try {
            return link != null
                    && (Boolean) link.calls.call(link.calls.get(api, "getInstance"), "isFloodgatePlayer", player);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            link.warn(failure);
            return false;
        }
    }
}
