package soak.observer;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.Event;
import org.bukkit.event.EventException;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.player.PlayerToggleSprintEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.Vector;

/** What the server's own events say of the fight, in their order. It asks NativeKB nothing. */
@SuppressWarnings("deprecation")
final class Journal implements Listener {
    static final boolean IS_MODERN = Material.getMaterial("SHIELD") != null;

    private static final String CLICK_EVENT = "io.papermc.paper.event.player.PrePlayerAttackEntityEvent";
    private static final float FULL_CHARGE = 0.9f;
    /** A stack trace at every hit would empty the caches just before the plugin runs. */
    private static final int TICKS_PER_STACK_TRACE = 8;

    private final Queue<Map<String, Object>> entries = new ConcurrentLinkedQueue<>();
    private final Map<String, Map<String, Object>> blastsAwaitingDamage = new ConcurrentHashMap<>();
    private final ThreadLocal<Boolean> clickIsCharged = ThreadLocal.withInitial(() -> true);

    void register(Plugin plugin) throws ReflectiveOperationException {
        plugin.getServer().getPluginManager().registerEvents(this, plugin);
        if (IS_MODERN) {
            Class<? extends Event> click = Class.forName(CLICK_EVENT).asSubclass(Event.class);
            Method charge = Player.class.getMethod("getAttackCooldown");
            plugin.getServer().getPluginManager().registerEvent(click, this, EventPriority.MONITOR,
                    (self, event) -> readCharge(charge, ((PlayerEvent) event).getPlayer()), plugin, true);
        }
    }

    List<Map<String, Object>> drain() {
        List<Map<String, Object>> drained = new ArrayList<>();
        while (!entries.isEmpty()) {
            drained.add(entries.remove());
        }
        return drained;
    }

    void noteFarewell(Player player) {
        entries.add(entry("farewell", player));
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onQuit(PlayerQuitEvent event) {
        entries.add(entry("quit", event.getPlayer()));
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onToggleSprint(PlayerToggleSprintEvent event) {
        entries.add(entry(event.isSprinting() ? "start-sprint" : "stop-sprint", event.getPlayer()));
    }

    /**
     * A blast pushes from where the victim stands now. An old server decides the order of pushes at its damage event,
     * which WindSpigot fires late, and which may not come at all inside the no-damage window.
     */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onPrime(ExplosionPrimeEvent event) {
        double reach = 2 * event.getRadius();
        for (Entity near : event.getEntity().getNearbyEntities(reach, reach, reach)) {
            if (near instanceof Player) {
                Map<String, Object> blast = hit("tnt", event.getEntity(), (Player) near);
                if (IS_MODERN || isInWindow((Player) near)) {
                    blastsAwaitingDamage.remove(near.getName());
                    entries.add(blast);
                } else {
                    blastsAwaitingDamage.put(near.getName(), blast);
                }
            }
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onDamage(EntityDamageByEntityEvent event) {
        Entity damager = event.getDamager();
        LivingEntity victim = (LivingEntity) event.getEntity();
        if (damager instanceof Player) {
            entries.add(click((Player) damager, victim));
        } else if (damager instanceof Projectile) {
            entries.add(shot((Projectile) damager, victim));
        } else if (damager instanceof LivingEntity) {
            entries.add(hit("zombie", damager, victim));
        } else if (blastsAwaitingDamage.containsKey(victim.getName())) {
            Map<String, Object> blast = blastsAwaitingDamage.remove(victim.getName());
            blast.put("tick", victim.getTicksLived());
            entries.add(blast);
        }
    }

    private Map<String, Object> click(Player attacker, LivingEntity victim) {
        Map<String, Object> hit = hit("melee", attacker, victim);
        ItemStack item = attacker.getItemInHand();
        hit.put("attacker", attacker.getEntityId());
        hit.put("sprinting", attacker.isSprinting());
        hit.put("charged", clickIsCharged.get());
        hit.put("item", item.getType().name());
        hit.put("enchantment", item.getEnchantmentLevel(Enchantment.KNOCKBACK));
        hit.put("held", victim.getTicksLived() % TICKS_PER_STACK_TRACE == 0
                && Arrays.stream(new Throwable().getStackTrace())
                        .anyMatch(frame -> frame.getClassName().endsWith(".AttackBuffer")));
        return hit;
    }

    private static Map<String, Object> shot(Projectile projectile, LivingEntity victim) {
        String kind = projectile.getType().name().toLowerCase(Locale.ROOT);
        Map<String, Object> hit = hit(kind, (Entity) projectile.getShooter(), victim);
        Vector flight = projectile.getVelocity();
        hit.put("flight", new double[] {flight.getX(), flight.getZ()});
        hit.put("punch", Props.punchLevelOf(projectile));
        return hit;
    }

    private static Map<String, Object> hit(String attack, Entity source, LivingEntity victim) {
        Location from = source.getLocation();
        Location at = victim.getLocation();
        Vector before = victim.getVelocity();
        Map<String, Object> hit = entry("hit", victim);
        hit.put("attack", attack);
        hit.put("isOnMob", !(victim instanceof Player));
        hit.put("x", at.getX());
        hit.put("away", new double[] {at.getX() - from.getX(), at.getZ() - from.getZ()});
        hit.put("before", new double[] {before.getX(), before.getY(), before.getZ()});
        hit.put("yaw", (double) from.getYaw());
        hit.put("airborne", !victim.isOnGround());
        return hit;
    }

    /** The server has spent the charge by the damage event. */
    private void readCharge(Method charge, Player attacker) throws EventException {
        try {
            clickIsCharged.set((Float) charge.invoke(attacker) > FULL_CHARGE);
        } catch (ReflectiveOperationException failure) {
            throw new EventException(failure);
        }
    }

    private static Map<String, Object> entry(String kind, LivingEntity entity) {
        Map<String, Object> entry = new HashMap<>();
        entry.put("kind", kind);
        entry.put("player", entity.getEntityId());
        entry.put("tick", entity.getTicksLived());
        entry.put("inWindow", isInWindow(entity));
        return entry;
    }

    private static boolean isInWindow(LivingEntity entity) {
        return entity.getNoDamageTicks() > entity.getMaximumNoDamageTicks() / 2f;
    }
}
