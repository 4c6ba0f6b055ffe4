package xyz.refinedev.practice.api;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

public enum BoltAPI {
    INSTANCE;

    /** The id of each player's match. */
    public static final Map<UUID, UUID> MATCHES = new HashMap<>();

    public Profiles getProfileAPI() {
        return player -> () -> MATCHES.get(player);
    }

    public interface Profiles {
        Profile getProfile(UUID player);
    }

    public interface Profile {
        UUID getMatchId();
    }
}
