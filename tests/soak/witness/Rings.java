package soak.witness;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Material;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.FoodLevelChangeEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;
import org.spigotmc.event.player.PlayerSpawnLocationEvent;

/** Puts each bot in its ring, and sees to it that nobody dies, and that only a bot's attack pushes. */
@SuppressWarnings("deprecation")
final class Rings implements Listener {
    private final Map<String, Vector> seats = new ConcurrentHashMap<>();
    private final Map<String, Integer> knockbackLevels = new ConcurrentHashMap<>();

    void seat(String name, double x, double y, double z, int knockbackLevel) {
        seats.put(name, new Vector(x, y, z));
        knockbackLevels.put(name, knockbackLevel);
    }

    @EventHandler
    public void place(PlayerSpawnLocationEvent event) {
        event.setSpawnLocation(seats.get(event.getPlayer().getName()).toLocation(event.getSpawnLocation().getWorld()));
    }

    /** A stick, because a sword would sweep. */
    @EventHandler
    public void arm(PlayerJoinEvent event) {
        ItemStack stick = new ItemStack(Material.STICK);
        int level = knockbackLevels.get(event.getPlayer().getName());
        if (level > 0) {
            stick.addUnsafeEnchantment(Enchantment.KNOCKBACK, level);
        }
        event.getPlayer().setItemInHand(stick);
    }

    @EventHandler
    public void keepAlive(EntityDamageEvent event) throws ReflectiveOperationException {
        if (event.getCause() != EntityDamageEvent.DamageCause.ENTITY_ATTACK) {
            event.setCancelled(true);
        } else if (event.getEntity() instanceof Player) {
            Player victim = (Player) event.getEntity();
            victim.setHealth(victim.getMaxHealth());
            CombatLog.forget(victim);
        }
    }

    /** Chunks that come and go would hide a leak. Paper has a setting instead. */
    @EventHandler
    public void keepChunks(ChunkUnloadEvent event) {
        if (event instanceof Cancellable) {
            ((Cancellable) event).setCancelled(true);
        }
    }

    @EventHandler
    public void keepFed(FoodLevelChangeEvent event) {
        event.setCancelled(true);
    }

    @EventHandler
    public void keepMobsOut(CreatureSpawnEvent event) {
        event.setCancelled(true);
    }
}
