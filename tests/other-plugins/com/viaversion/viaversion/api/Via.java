package com.viaversion.viaversion.api;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

public final class Via {
    public static final Map<UUID, Integer> PROTOCOLS = new HashMap<>();

    public static Via getAPI() {
        return new Via();
    }

    public int getPlayerVersion(Object player) {
        throw new ClassCastException("this one takes a Player");
    }

    public int getPlayerVersion(UUID player) {
        return PROTOCOLS.getOrDefault(player, -1);
    }
}
