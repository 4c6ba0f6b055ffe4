package org.bukkit.plugin;

import org.bukkit.event.Event;
import org.bukkit.event.Listener;
import org.bukkit.permissions.Permission;

public interface PluginManager {
    void registerEvents(Listener listener, Plugin plugin);

    void callEvent(Event event);

    boolean isPluginEnabled(String name);

    Plugin getPlugin(String name);

    Permission getPermission(String name);
}
