package org.bukkit;

import java.util.Collection;
import java.util.List;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.entity.Player;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.ServicesManager;
import org.bukkit.scheduler.BukkitScheduler;

public interface Server {
    PluginManager getPluginManager();

    BukkitScheduler getScheduler();

    Collection<? extends Player> getOnlinePlayers();

    List<World> getWorlds();

    boolean isPrimaryThread();

    ServicesManager getServicesManager();

    Player getPlayerExact(String name);

    ConsoleCommandSender getConsoleSender();

    String getBukkitVersion();
}
