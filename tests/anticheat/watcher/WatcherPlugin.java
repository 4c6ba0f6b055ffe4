package anticheat;

import ac.grim.grimac.api.events.CompletePredictionEvent;
import ac.grim.grimac.api.events.FlagEvent;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.plugin.java.JavaPlugin;
import org.nativekb.api.KnockbackEvent;

/** Logs what Grim and NativeKB do to each player, as "watched TICK PLAYER KIND VALUE", and keeps the players alive. */
public final class WatcherPlugin extends JavaPlugin implements Listener {
    private final Map<String, Integer> checkedMoves = new ConcurrentHashMap<>();
    private final AtomicInteger tick = new AtomicInteger();

    @Override
    public void onEnable() {
        getServer().getScheduler().runTaskTimer(this, tick::incrementAndGet, 0, 1);
        getServer().getPluginManager().registerEvents(this, this);
        if (getServer().getPluginManager().isPluginEnabled("NativeKB")) {
            getServer().getPluginManager().registerEvents(new ProfileListener(), this);
        }
    }

    @Override
    public void onDisable() {
        checkedMoves.forEach((player, count) -> log(player, "moves", count));
    }

    /** Hears of every flag, where Grim's alerts begin only after several. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onFlag(FlagEvent event) {
        log(event.getPlayer().getName(), "flag", event.getCheck().getCheckName());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onMoveChecked(CompletePredictionEvent event) {
        checkedMoves.merge(event.getPlayer().getName(), 1, Integer::sum);
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onVelocity(PlayerVelocityEvent event) {
        log(event.getPlayer().getName(), "hit", event.getVelocity());
    }

    /** A fall would fire the velocity event too, and count as a hit. */
    @EventHandler
    public void onDamage(EntityDamageEvent event) {
        if (event.getEntity() instanceof Player) {
            Player player = (Player) event.getEntity();
            player.setHealth(player.getMaxHealth());
            event.setCancelled(event.getCause() == EntityDamageEvent.DamageCause.FALL);
        }
    }

    private void log(String player, String kind, Object value) {
        getLogger().info("watched " + tick + " " + player + " " + kind + " " + value);
    }

    /** A class of its own, because the control has no KnockbackEvent to load. */
    public final class ProfileListener implements Listener {
        @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
        public void onKnockback(KnockbackEvent event) {
            log(event.getVictim().getName(), "profile", event.getProfile().getName());
        }
    }
}
