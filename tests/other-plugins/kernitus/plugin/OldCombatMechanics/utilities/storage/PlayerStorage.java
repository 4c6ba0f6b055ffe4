package kernitus.plugin.OldCombatMechanics.utilities.storage;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import kernitus.plugin.OldCombatMechanics.api.PlayerModesetChangeEvent;
import org.bukkit.entity.Player;
import org.bukkit.plugin.PluginManager;

/** The order is from OCMCommandHandler.java in kernitus/BukkitOldCombatMechanics be84934, which is 2.5.1. */
public final class PlayerStorage {
    private static final Map<UUID, Map<UUID, String>> MODESETS = new HashMap<>();

    public interface PlayerData {
        String getModesetForWorld(UUID world);
    }

    private PlayerStorage() {
    }

    public static PlayerData getPlayerData(UUID player) {
        return MODESETS.getOrDefault(player, Collections.emptyMap())::get;
    }

    /** As /ocm mode. Before 2.5 there is no event, so {@code events} may be null. */
    public static void setMode(PluginManager events, Player player, String modeset) {
        MODESETS.computeIfAbsent(player.getUniqueId(), any -> new HashMap<>()).put(player.getWorld().getUID(), modeset);
        if (events != null) {
            events.callEvent(new PlayerModesetChangeEvent(player));
        }
    }
}
