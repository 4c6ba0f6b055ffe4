package e2e.probe;

import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;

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
    public void keepDamage(EntityRegainHealthEvent event) {
        event.setCancelled(true);
    }
}
