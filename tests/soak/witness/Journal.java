package soak.witness;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.bukkit.Location;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventException;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.player.PlayerToggleSprintEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.Vector;

/** What the server's own events say of the fight, in their order. It asks NativeKB nothing. */
@SuppressWarnings("deprecation")
final class Journal implements Listener {
    private static final String CLICK_EVENT = "io.papermc.paper.event.player.PrePlayerAttackEntityEvent";
    private static final float FULL_CHARGE = 0.9f;

    private final Queue<Map<String, Object>> entries = new ConcurrentLinkedQueue<>();
    private final ThreadLocal<Boolean> clickIsCharged = ThreadLocal.withInitial(() -> true);

    void register(Plugin plugin) {
        plugin.getServer().getPluginManager().registerEvents(this, plugin);
        try {
            Class<? extends Event> click = Class.forName(CLICK_EVENT).asSubclass(Event.class);
            Method charge = Player.class.getMethod("getAttackCooldown");
            plugin.getServer().getPluginManager().registerEvent(click, this, EventPriority.MONITOR,
                    (self, event) -> readCharge(charge, ((PlayerEvent) event).getPlayer()), plugin, true);
        } catch (ReflectiveOperationException legacy) {
            plugin.getLogger().info("Attacks have no charge on this server.");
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

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onDamage(EntityDamageByEntityEvent event) {
        Player attacker = (Player) event.getDamager();
        Player victim = (Player) event.getEntity();
        Location from = attacker.getLocation();
        Location at = victim.getLocation();
        Vector before = victim.getVelocity();
        Map<String, Object> hit = entry("hit", victim);
        hit.put("attacker", attacker.getEntityId());
        hit.put("x", at.getX());
        hit.put("away", new double[] {at.getX() - from.getX(), at.getZ() - from.getZ()});
        hit.put("before", new double[] {before.getX(), before.getY(), before.getZ()});
        hit.put("yaw", (double) from.getYaw());
        hit.put("airborne", !victim.isOnGround());
        hit.put("sprinting", attacker.isSprinting());
        hit.put("charged", clickIsCharged.get());
        hit.put("enchantment", attacker.getItemInHand().getEnchantmentLevel(Enchantment.KNOCKBACK));
        hit.put("tick", victim.getTicksLived());
        hit.put("held", Arrays.stream(new Throwable().getStackTrace())
                .anyMatch(frame -> frame.getClassName().endsWith(".AttackBuffer")));
        entries.add(hit);
    }

    /** The server has spent the charge by the damage event. */
    private void readCharge(Method charge, Player attacker) throws EventException {
        try {
            clickIsCharged.set((Float) charge.invoke(attacker) > FULL_CHARGE);
        } catch (ReflectiveOperationException failure) {
            throw new EventException(failure);
        }
    }

    private static Map<String, Object> entry(String kind, Player player) {
        Map<String, Object> entry = new HashMap<>();
        entry.put("kind", kind);
        entry.put("player", player.getEntityId());
        entry.put("inWindow", player.getNoDamageTicks() > player.getMaximumNoDamageTicks() / 2f);
        return entry;
    }
}
