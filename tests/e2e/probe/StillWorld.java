package e2e.probe;

import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockFromToEvent;
import org.bukkit.event.block.BlockPhysicsEvent;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.event.entity.FoodLevelChangeEvent;
import org.bukkit.event.weather.WeatherChangeEvent;

/** Stops whatever would make one run of a scene differ from the next. */
final class StillWorld implements Listener {
    @EventHandler
    public void keepMobsOut(CreatureSpawnEvent event) {
        event.setCancelled(event.getSpawnReason() != CreatureSpawnEvent.SpawnReason.CUSTOM);
    }

    @EventHandler
    public void keepFloor(EntityExplodeEvent event) {
        event.blockList().clear();
    }

    @EventHandler
    public void keepFluidsInPlace(BlockFromToEvent event) {
        event.setCancelled(true);
    }

    /** A ladder needs no wall. */
    @EventHandler
    public void keepBlocksInPlace(BlockPhysicsEvent event) {
        event.setCancelled(true);
    }

    @EventHandler
    public void keepFed(FoodLevelChangeEvent event) {
        event.setCancelled(true);
    }

    @EventHandler
    public void keepDry(WeatherChangeEvent event) {
        event.setCancelled(event.toWeatherState());
    }

    @EventHandler
    public void keepDamage(EntityRegainHealthEvent event) {
        event.setCancelled(true);
    }
}
