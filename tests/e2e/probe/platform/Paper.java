package e2e.probe;

import com.destroystokyo.paper.event.server.ServerTickEndEvent;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.craftbukkit.CraftServer;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.Plugin;

/** Paper, which handles packets between its ticks. */
final class Paper extends Modern implements Listener {
    @Override
    public void start(Plugin plugin, Runnable hold) {
        EventExecutor afterTick = (listener, event) -> {
            if (HURRY && !Bukkit.getServerTickManager().isSprinting()) {
                Bukkit.getServerTickManager().requestGameToSprint(Integer.MAX_VALUE);
            }
            hold.run();
            handleWaitingPackets();
        };
        Bukkit.getPluginManager()
                .registerEvent(ServerTickEndEvent.class, this, EventPriority.MONITOR, afterTick, plugin);
    }

    /** The server would do this next, but for 50 ms only, so a slow machine would put some off to a later tick. */
    private static void handleWaitingPackets() {
        net.minecraft.server.MinecraftServer server = ((CraftServer) Bukkit.getServer()).getServer();
        server.managedBlock(() -> server.getPendingTasksCount() == 0);
    }

    @Override
    public void runTask(Plugin plugin, Player player, Runnable task) {
        Bukkit.getScheduler().runTask(plugin, task);
    }

    @Override
    public long countTasks(Plugin owner) {
        return super.countTasks(owner) + Platform.countBukkitTasks(owner);
    }

    @Override
    public void teleport(Plugin plugin, Player player, Location location) {
        location.getChunk().addPluginChunkTicket(plugin);
        player.teleport(location);
    }
}
