package soak.observer;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Egg;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.Snowball;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.entity.Zombie;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;

/** The projectiles, TNT and zombies that bots ask for. A bot's command runs on the right thread on every server. */
@SuppressWarnings({"deprecation", "removal"})
final class Props {
    private static final int PUNCH_LEVELS = 3;
    private static final int FUSE_TICKS = 2;
    /** A server that lags gets several commands at once. */
    private static final int MIN_TICKS_BETWEEN_TNT = 30;

    private final Rings rings;
    private final Map<String, Entity> lastShots = new ConcurrentHashMap<>();
    private final Map<String, Integer> lastTntTicks = new ConcurrentHashMap<>();
    private final Map<Integer, Zombie> zombies = new ConcurrentHashMap<>();

    Props(Rings rings) {
        this.rings = rings;
    }

    static int punchLevelOf(Entity projectile) {
        return projectile instanceof Arrow ? projectile.getEntityId() % PUNCH_LEVELS : 0;
    }

    /** Removes the bot's last shot, so that arrows do not pile up. */
    void shoot(Player bot, String kind, Vector velocity) throws ReflectiveOperationException {
        Class<? extends Projectile> type =
                "arrow".equals(kind) ? Arrow.class : "egg".equals(kind) ? Egg.class : Snowball.class;
        Projectile shot = bot.launchProjectile(type, velocity);
        if (punchLevelOf(shot) > 0) {
            setPunch((Arrow) shot, punchLevelOf(shot));
        }
        Entity last = lastShots.put(bot.getName(), shot);
        if (last != null) {
            last.remove();
        }
    }

    void lightTnt(Player bot, Vector place) {
        Integer last = lastTntTicks.get(bot.getName());
        if (last == null || Math.abs(bot.getTicksLived() - last) >= MIN_TICKS_BETWEEN_TNT) {
            lastTntTicks.put(bot.getName(), bot.getTicksLived());
            bot.getWorld().spawn(place.toLocation(bot.getWorld()), TNTPrimed.class).setFuseTicks(FUSE_TICKS);
        }
    }

    /** Sets the ring's zombie on the bot, and returns its id. One that has left the ring is replaced. */
    int callZombie(Player bot) {
        Rings.Seat seat = rings.seatOf(bot);
        Location middle = seat.place.toLocation(bot.getWorld());
        Zombie zombie = zombies.get(seat.ring);
        if (zombie == null || !zombie.isValid() || zombie.getLocation().distance(middle) > Rings.REACH) {
            if (zombie != null) {
                zombie.remove();
            }
            zombie = bot.getWorld().spawn(middle, Zombie.class);
            zombie.setBaby(false);
            zombie.getEquipment().clear();
            zombie.setCanPickupItems(false);
            zombies.put(seat.ring, zombie);
        }
        zombie.setTarget(bot);
        return zombie.getEntityId();
    }

    /** From 1.21 the level is on the bow that the arrow carries. */
    private static void setPunch(Arrow arrow, int level) throws ReflectiveOperationException {
        if (!Journal.IS_MODERN) {
            arrow.setKnockbackStrength(level);
            return;
        }
        ItemStack bow = new ItemStack(Material.BOW);
        bow.addUnsafeEnchantment((Enchantment) Enchantment.class.getField("PUNCH").get(null), level);
        Arrow.class.getMethod("setWeapon", ItemStack.class).invoke(arrow, bow);
    }
}
