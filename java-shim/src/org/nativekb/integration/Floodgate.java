package org.nativekb.integration;

import java.util.UUID;

/** Which players are on Bedrock. */
final class Floodgate extends Integration {
    private volatile Class<?> api;

    Floodgate() {
        super("org.geysermc", "floodgate");
    }

    @Override
    void start(Link to) throws ReflectiveOperationException {
        api = to.type("org.geysermc.floodgate.api.FloodgateApi");
    }

    boolean isBedrock(UUID player) {
        // Floodgate makes such ids, also on a proxy. Only a player with a linked Java account has another.
        if (player.getMostSignificantBits() == 0) {
            return true;
        }
        Link to = link;
        try {
            return to != null && (Boolean) to.calls.call(to.calls.get(api, "getInstance"), "isFloodgatePlayer", player);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            to.warn(failure);
            return false;
        }
    }
}
