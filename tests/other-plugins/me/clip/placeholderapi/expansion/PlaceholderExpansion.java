package me.clip.placeholderapi.expansion;

import me.clip.placeholderapi.PlaceholderAPI;
import org.bukkit.entity.Player;

public abstract class PlaceholderExpansion {
    public abstract String getIdentifier();

    public abstract String onPlaceholderRequest(Player player, String name);

    public boolean register() {
        return PlaceholderAPI.EXPANSIONS.put(getIdentifier(), this::onPlaceholderRequest) == null;
    }

    public final boolean unregister() {
        return PlaceholderAPI.EXPANSIONS.remove(getIdentifier()) != null;
    }
}
