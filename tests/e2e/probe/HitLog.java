package e2e.probe;

import java.util.HashMap;
import java.util.Map;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.util.Vector;

/** Notes each victim's last hit as other plugins see it, with all that a formula needs to predict the push. */
final class HitLog implements Listener {
    private final Map<Integer, String> hits = new HashMap<>();
    private boolean firstHitOnly;

    /** Until the next clear(), each victim takes one hit from an entity, and no other damage. */
    synchronized void allowFirstHitOnly() {
        firstHitOnly = true;
    }

    synchronized void clear() {
        hits.clear();
        firstHitOnly = false;
    }

    /** As JSON. */
    synchronized String lastHit(int victimId) {
        return hits.getOrDefault(victimId, "null");
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public synchronized void shelter(EntityDamageEvent event) {
        boolean isFirstHit =
                event instanceof EntityDamageByEntityEvent && !hits.containsKey(event.getEntity().getEntityId());
        if (firstHitOnly && !isFirstHit) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public synchronized void note(EntityDamageByEntityEvent event) {
        Entity victim = event.getEntity();
        Entity damager = event.getDamager();
        Object shooter = damager instanceof Projectile ? ((Projectile) damager).getShooter() : null;
        Entity attacker = shooter instanceof Entity ? (Entity) shooter : damager;
        Vector away = victim.getLocation().toVector().subtract(attacker.getLocation().toVector());
        hits.put(victim.getEntityId(), "{\"cause\":\"" + event.getCause() + "\",\"damager\":\"" + damager.getType()
                + "\",\"damage\":" + event.getFinalDamage() + ",\"before\":[" + victim.getVelocity()
                + "],\"away\":" + alongGround(away) + ",\"flight\":" + alongGround(damager.getVelocity())
                + ",\"yaw\":" + (double) attacker.getLocation().getYaw() + ",\"airborne\":" + !victim.isOnGround()
                + "}");
    }

    private static String alongGround(Vector vector) {
        return "[" + vector.getX() + "," + vector.getZ() + "]";
    }
}
