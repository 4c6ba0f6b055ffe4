package soak.observer;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.entity.Zombie;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.FoodLevelChangeEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.util.Vector;

/** Puts each bot in its ring, and sees to it that nobody dies, and that only the ring's own attacks push. */
@SuppressWarnings("deprecation")
final class Rings implements Listener {
    /** From a ring's middle: past its corners, and short of the next ring. */
    static final double REACH = 13;
    /** Enough to stand on TNT. */
    private static final double HEALTH = 200;

    /** A seat of bots.js. */
    static final class Seat {
        String name;
        int ring;
        String kind;
        Vector place;
        String item;
        int level;
    }

    private final Plugin plugin;
    private final Map<String, Seat> seats = new ConcurrentHashMap<>();

    Rings(Plugin plugin) {
        this.plugin = plugin;
    }

    void add(Seat seat) {
        seats.put(seat.name, seat);
    }

    Seat seatOf(Entity bot) {
        return seats.get(bot.getName());
    }

    /** The effect and the permission are for the rules in profiles.js. */
    @EventHandler
    public void onJoin(PlayerJoinEvent event) throws ReflectiveOperationException {
        Player bot = event.getPlayer();
        Seat seat = seatOf(bot);
        ItemStack item = new ItemStack(Material.valueOf(seat.item));
        if (seat.level > 0) {
            item.addUnsafeEnchantment(Enchantment.KNOCKBACK, seat.level);
        }
        bot.setItemInHand(item);
        bot.setMaxHealth(HEALTH);
        if ("tnt".equals(seat.kind)) {
            bot.addAttachment(plugin, "soak.bedwars", true);
        } else if (!"melee".equals(seat.kind)) {
            bot.addPotionEffect(new PotionEffect(PotionEffectType.NIGHT_VISION, Integer.MAX_VALUE, 0, true, false));
        }
        // Folia has only the second way.
        Player.class.getMethod(Journal.IS_MODERN ? "teleportAsync" : "teleport", Location.class)
                .invoke(bot, seat.place.toLocation(bot.getWorld()));
    }

    @EventHandler
    public void keepAlive(EntityDamageEvent event) throws IllegalAccessException {
        if (!(event instanceof EntityDamageByEntityEvent) || !(event.getEntity() instanceof LivingEntity)
                || !belongsInRing(((EntityDamageByEntityEvent) event).getDamager(), event.getEntity())) {
            event.setCancelled(true);
            return;
        }
        LivingEntity victim = (LivingEntity) event.getEntity();
        victim.setHealth(victim.getMaxHealth());
        CombatLog.clear(victim);
    }

    /** Chunks that come and go would hide a leak. Paper has a setting instead. */
    @EventHandler
    public void keepChunks(ChunkUnloadEvent event) {
        if (event instanceof Cancellable) {
            ((Cancellable) event).setCancelled(true);
        }
    }

    @EventHandler
    public void keepFloor(EntityExplodeEvent event) {
        event.blockList().clear();
    }

    @EventHandler
    public void keepFed(FoodLevelChangeEvent event) {
        event.setCancelled(true);
    }

    @EventHandler
    public void keepFromBurning(EntityCombustEvent event) {
        event.setCancelled(true);
    }

    @EventHandler
    public void keepMobsOut(CreatureSpawnEvent event) {
        event.setCancelled(event.getSpawnReason() != CreatureSpawnEvent.SpawnReason.CUSTOM);
    }

    /** A stray arrow or zombie could reach a ring whose profile leaves it to the server, which has no formula here. */
    private boolean belongsInRing(Entity damager, Entity victim) {
        if (damager instanceof Projectile) {
            Object shooter = ((Projectile) damager).getShooter();
            return victim instanceof Player && shooter instanceof Player && !victim.equals(shooter)
                    && seatOf((Player) shooter).ring == seatOf(victim).ring;
        }
        if (damager instanceof Zombie || damager instanceof TNTPrimed) {
            return victim instanceof Player && seatOf(victim).kind.equals(damager instanceof Zombie ? "zombie" : "tnt");
        }
        return damager instanceof Player;
    }
}
