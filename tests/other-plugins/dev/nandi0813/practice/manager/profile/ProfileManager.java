package dev.nandi0813.practice.manager.profile;

import dev.nandi0813.practice.event.ProfileStatusChangeEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.bukkit.entity.Player;
import org.bukkit.plugin.PluginManager;

/** From Profile.java in ZoneDevelopement/ZonePractice-Pro 3ef17b7: the event comes after the status has changed. */
public final class ProfileManager {
    private static final Map<UUID, Profile> PROFILES = new HashMap<>();

    public static ProfileManager getInstance() {
        return new ProfileManager();
    }

    public static void setStatus(PluginManager events, Player player, String status) {
        Profile profile = new Profile(player, status);
        PROFILES.put(player.getUniqueId(), profile);
        events.callEvent(new ProfileStatusChangeEvent(profile));
    }

    public Profile getProfile(UUID player) {
        return PROFILES.get(player);
    }

    public interface OfflinePlayer {
        Player getPlayer();
    }

    public static final class Profile {
        private final Player player;
        private final String status;

        Profile(Player player, String status) {
            this.player = player;
            this.status = status;
        }

        public OfflinePlayer getPlayer() {
            return () -> player;
        }

        public String getStatus() {
            return status;
        }
    }
}
