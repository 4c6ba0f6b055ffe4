package e2e.probe;

import com.destroystokyo.paper.event.server.ServerTickEndEvent;
import io.papermc.paper.threadedregions.Schedule;
import io.papermc.paper.threadedregions.TickRegionScheduler;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.Plugin;

/**
 * Folia, where the stage is the region around the first world's origin. Only that region is held: the global region,
 * which takes console commands and logins, and any others run freely.
 */
final class Folia extends Modern implements Listener {
    /** Covers the spawn area and every scene, so that no teleport leaves the region. */
    private static final int STAGE_RINGS = 2;

    private volatile World world;
    private volatile Runnable holdStage;

    @Override
    public void start(Plugin plugin, Runnable hold) {
        holdStage = hold;
        // Worlds may not be loaded yet, and a region ticks only while it has chunks.
        Bukkit.getGlobalRegionScheduler().execute(plugin, () -> loadStage(plugin, Bukkit.getWorlds().get(0)));
        EventExecutor afterTick = (listener, event) -> {
            if (world != null && Bukkit.isOwnedByCurrentRegion(world, 0, 0, STAGE_RINGS)) {
                hold.run();
                if (HURRY) {
                    makeNextTickDue();
                }
            }
        };
        Bukkit.getPluginManager()
                .registerEvent(ServerTickEndEvent.class, this, EventPriority.MONITOR, afterTick, plugin);
    }

    /** When this tick ends, the region's schedule goes on by one tick, and the next is due one tick after that. */
    private static void makeNextTickDue() {
        Schedule schedule = (Schedule) Reflect.get(TickRegionScheduler.getCurrentTickingTask(), "tickSchedule");
        schedule.setLastPeriod(System.nanoTime() - 2 * TickRegionScheduler.TIME_BETWEEN_TICKS);
    }

    private void loadStage(Plugin plugin, World first) {
        for (int x = -STAGE_RINGS; x <= STAGE_RINGS; x++) {
            for (int z = -STAGE_RINGS; z <= STAGE_RINGS; z++) {
                first.addPluginChunkTicket(x, z, plugin);
            }
        }
        world = first;
    }

    /** The task joins the queue that holds this player's packets. */
    @Override
    public void runTask(Plugin plugin, Player player, Runnable task) {
        player.getScheduler().execute(plugin, task, null, 1);
    }

    @Override
    public long countTasks(Plugin owner) {
        return countEntityTasks();
    }

    @Override
    public void holdAfterRegionTasks(Plugin plugin, Player player) {
        Bukkit.getRegionScheduler().run(plugin, player.getLocation(), task -> holdStage.run());
    }

    @Override
    public void sendAway(Player player, Location location) {
        player.teleportAsync(location);
    }

    /** Inside one region this is done when it returns. */
    @Override
    public void teleport(Plugin plugin, Player player, Location location) {
        if (!player.teleportAsync(location).getNow(false)) {
            throw new IllegalArgumentException("Not in the stage's region: " + location);
        }
    }
}
