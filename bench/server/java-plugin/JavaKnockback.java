package bench;

import org.bukkit.Location;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.java.JavaPlugin;
import org.bukkit.util.Vector;

/**
 * The least that a Java plugin can do to give a melee hit the 1.8 formula: one profile in constants, no map, no task,
 * no reflective listener, and no object of its own for a hit.
 */
public final class JavaKnockback extends JavaPlugin implements Listener {
    /** The same as in contenders.js. */
    private static final double HORIZONTAL = 0.45;
    private static final double VERTICAL = 0.4;
    private static final double VERTICAL_LIMIT = 0.4;
    private static final double HORIZONTAL_EXTRA = 0.5;
    private static final double VERTICAL_EXTRA = 0.1;
    private static final double FRICTION = 2;
    private static final double MIN_DISTANCE = 0.01;

    private final Location from = new Location(null, 0, 0, 0);
    private final Location to = new Location(null, 0, 0, 0);
    private final Vector knockback = new Vector();
    /** A click's velocity event follows its damage event at once, so one hit at a time is enough. */
    private Player pendingVictim;

    @Override
    public void onEnable() {
        PluginManager plugins = getServer().getPluginManager();
        plugins.registerEvent(EntityDamageByEntityEvent.class, this, EventPriority.MONITOR,
                (listener, event) -> onDamage(event), this, true);
        plugins.registerEvent(PlayerVelocityEvent.class, this, EventPriority.LOWEST,
                (listener, event) -> onVelocity((PlayerVelocityEvent) event), this);
    }

    private void onDamage(Event anyDamage) {
        if (!(anyDamage instanceof EntityDamageByEntityEvent)) {
            return;
        }
        EntityDamageByEntityEvent event = (EntityDamageByEntityEvent) anyDamage;
        if (event.getCause() == EntityDamageEvent.DamageCause.ENTITY_ATTACK && event.getEntity() instanceof Player
                && event.getDamager() instanceof Player) {
            Player victim = (Player) event.getEntity();
            if (victim.getNoDamageTicks() <= victim.getMaximumNoDamageTicks() / 2) {
                computeKnockback((Player) event.getDamager(), victim);
                pendingVictim = victim;
            }
        }
    }

    @SuppressWarnings("deprecation") // 1.8 has only getItemInHand.
    private void computeKnockback(Player attacker, Player victim) {
        attacker.getLocation(from);
        victim.getLocation(to);
        Vector old = victim.getVelocity();
        double dx = to.getX() - from.getX();
        double dz = to.getZ() - from.getZ();
        double scale = HORIZONTAL / Math.max(Math.sqrt(dx * dx + dz * dz), MIN_DISTANCE);
        double x = old.getX() / FRICTION + dx * scale;
        double y = Math.min(old.getY() / FRICTION + VERTICAL, VERTICAL_LIMIT);
        double z = old.getZ() / FRICTION + dz * scale;
        int level = attacker.getItemInHand().getEnchantmentLevel(Enchantment.KNOCKBACK)
                + (attacker.isSprinting() ? 1 : 0);
        if (level > 0) {
            double yaw = Math.toRadians(from.getYaw());
            x -= Math.sin(yaw) * level * HORIZONTAL_EXTRA;
            y += VERTICAL_EXTRA;
            z += Math.cos(yaw) * level * HORIZONTAL_EXTRA;
        }
        knockback.setX(x).setY(y).setZ(z);
    }

    private void onVelocity(PlayerVelocityEvent event) {
        if (event.getPlayer() == pendingVictim) {
            pendingVictim = null;
            event.setVelocity(knockback);
        }
    }
}
