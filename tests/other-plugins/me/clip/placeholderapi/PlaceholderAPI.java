package me.clip.placeholderapi;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.bukkit.entity.Player;

public final class PlaceholderAPI {
    /** By identifier. */
    public static final Map<String, BiFunction<Player, String, String>> EXPANSIONS = new ConcurrentHashMap<>();

    private PlaceholderAPI() {
    }

    /** For a text that is one placeholder. An unknown one stays as it is. */
    public static String setPlaceholders(Player player, String text) {
        String[] parts = text.replace("%", "").split("_", 2);
        String value = EXPANSIONS.getOrDefault(parts[0], (any, name) -> null).apply(player, parts[1]);
        return value == null ? text : value;
    }
}
