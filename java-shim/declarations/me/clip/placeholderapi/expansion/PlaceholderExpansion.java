package me.clip.placeholderapi.expansion;

import org.bukkit.entity.Player;

public abstract class PlaceholderExpansion {
    public abstract String getIdentifier();

    public abstract String getAuthor();

    public abstract String getVersion();

    public abstract boolean persist();

    public abstract String onPlaceholderRequest(Player player, String name);

    public boolean register() {
        return false;
    }

    public final boolean unregister() {
        return false;
    }
}
