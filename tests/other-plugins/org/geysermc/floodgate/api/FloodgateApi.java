package org.geysermc.floodgate.api;

import java.util.HashSet;
import java.util.Set;
import java.util.UUID;

public final class FloodgateApi {
    public static final Set<UUID> PLAYERS = new HashSet<>();

    public static FloodgateApi getInstance() {
        return new FloodgateApi();
    }

    public boolean isFloodgatePlayer(UUID player) {
        return PLAYERS.contains(player);
    }
}
