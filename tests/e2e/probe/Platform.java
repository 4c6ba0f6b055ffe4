package e2e.probe;

import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Creature;
import org.bukkit.entity.Entity;
import org.bukkit.entity.FishHook;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.util.Vector;

/** All that differs between servers. The suite compiles only the implementation, in platform/, that fits. */
interface Platform {
    /** The level of Slowness that stops a mob: each takes 15% off the speed. */
    int STANDSTILL = 7;
    /** Whether a tick should start as soon as the hold before it ends. */
    boolean HURRY = Boolean.getBoolean("probe.hurry");

    /**
     * Keeps the stage's chunks loaded, and runs {@code hold} after each of their ticks. Packets that arrive during a
     * hold must be handled before the next tick's tasks.
     */
    void start(Plugin plugin, Runnable hold);

    /** Runs a task as soon as another plugin could, on the thread that owns the player. */
    default void runTask(Plugin plugin, Player player, Runnable task) {
        Bukkit.getScheduler().runTask(plugin, task);
    }

    /** Splits the next tick in two, between the tasks of the player's region and the player's own. */
    default void holdAfterRegionTasks(Plugin plugin, Player player) {
        throw new UnsupportedOperationException("Only Folia has regions");
    }

    void teleport(Plugin plugin, Player player, Location location);

    /** False while the player's chunk is still loading. */
    boolean isTicking(Player player);

    /** Puts back what only this version of the game has. */
    void restore(Player player);

    /** The description is the game's own: NAME:DATA before 1.13, and then name[property=value]. */
    void setBlock(Block block, String description);

    /** The game's whole attack, as an NPC plugin starts it. */
    default void attack(Player attacker, Player victim) {
        if (Reflect.has(attacker, "attack")) {
            Reflect.call(attacker, "attack", victim);
        } else {
            Reflect.call(Reflect.call(attacker, "getHandle"), "attack", Reflect.call(victim, "getHandle"));
        }
    }

    /** The tasks that wait to run for a plugin. */
    default long countTasks(Plugin owner) {
        return Bukkit.getScheduler().getPendingTasks().stream().filter(task -> task.getOwner() == owner).count();
    }

    /** An item that gives its holder a knockback resistance of 1. */
    ItemStack resistantItem();

    default Projectile castHook(Player angler, Vector velocity) {
        return angler.launchProjectile(FishHook.class, velocity);
    }

    void setPunch(Arrow arrow, int level);

    /** Stops a mob from walking, and leaves its physics on. */
    void keepStill(LivingEntity mob);

    /** Stops a mob from walking, and leaves it its will to attack. */
    default void root(LivingEntity mob) {
        PotionEffectType slowness = (PotionEffectType) Reflect.constant(PotionEffectType.class, "SLOWNESS", "SLOW");
        mob.addPotionEffect(new PotionEffect(slowness, Integer.MAX_VALUE, STANDSTILL));
    }

    default void aim(Creature mob, Player target) {
        mob.setTarget(target);
    }

    /** Sets a base value, until restore(). */
    default void setAttribute(Player player, String name, double value) {
        throw new UnsupportedOperationException("This server has no such attributes");
    }

    /** What a mob holds against a player: "none", "angry" or a villager's "bad reputation". */
    default String grudge(Entity mob, Player player) {
        throw new UnsupportedOperationException("This server does not tell");
    }

    /** Starts a teleport to another region. */
    default void sendAway(Player player, Location location) {
        throw new UnsupportedOperationException("This server has no regions");
    }
}
