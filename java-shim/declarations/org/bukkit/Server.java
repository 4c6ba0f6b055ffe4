package org.bukkit;

import io.papermc.paper.threadedregions.scheduler.AsyncScheduler;
import io.papermc.paper.threadedregions.scheduler.GlobalRegionScheduler;
import io.papermc.paper.threadedregions.scheduler.RegionScheduler;
import java.util.Collection;
import java.util.List;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.ServicesManager;
import org.bukkit.scheduler.BukkitScheduler;
import org.nativekb.declarations.Since;

public interface Server {
    PluginManager getPluginManager();

    BukkitScheduler getScheduler();

    Collection<? extends Player> getOnlinePlayers();

    List<World> getWorlds();

    boolean isPrimaryThread();

    ServicesManager getServicesManager();

    Player getPlayer(String startOfName);

    Player getPlayerExact(String name);

    ConsoleCommandSender getConsoleSender();

    String getBukkitVersion();

    String getVersion();

    @Since(spigot = "1.20.4")
    default ServerTickManager getServerTickManager() {
        throw new UnsupportedOperationException();
    }

    @Since(paper = "1.20.1")
    default GlobalRegionScheduler getGlobalRegionScheduler() {
        throw new UnsupportedOperationException();
    }

    @Since(paper = "1.20.1")
    default RegionScheduler getRegionScheduler() {
        throw new UnsupportedOperationException();
    }

    @Since(paper = "1.20.1")
    default AsyncScheduler getAsyncScheduler() {
        throw new UnsupportedOperationException();
    }

    @Since(paper = "1.20.1")
    default boolean isOwnedByCurrentRegion(Entity entity) {
        throw new UnsupportedOperationException();
    }

    @Since(paper = "1.20.1")
    default boolean isOwnedByCurrentRegion(World world, int chunkX, int chunkZ) {
        throw new UnsupportedOperationException();
    }
}
