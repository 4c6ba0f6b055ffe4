package e2e.probe;

import org.bukkit.Location;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;

/** All that differs between servers. The suite compiles only the implementation, in platform/, that fits. */
interface Platform {
    /**
     * Keeps the stage's chunks loaded, and runs {@code hold} after each of their ticks. Packets that arrive during a
     * hold must be handled before the next tick's tasks.
     */
    void start(Plugin plugin, Runnable hold);

    /** Runs a task as soon as another plugin could, on the thread that owns the player. */
    void runTask(Plugin plugin, Player player, Runnable task);

    void teleport(Plugin plugin, Player player, Location location);

    /** False while the player's chunk is still loading. */
    boolean isTicking(Player player);

    /** Fills the attack charge. */
    void recharge(Player player);

    /** An item that gives its holder a knockback resistance of 1. */
    ItemStack resistantItem();

    void setPunch(Arrow arrow, int level);

    /** Stops a mob from walking, and leaves its physics on. */
    void keepStill(LivingEntity mob);

    /** Stops a mob from walking, and leaves it its will to attack. */
    void root(LivingEntity mob);

    default Class<? extends Event> knockbackEvent() {
        throw new UnsupportedOperationException("This server has no knockback event");
    }

    /** Starts a teleport to another region. */
    default void sendAway(Player player, Location location) {
        throw new UnsupportedOperationException("This server has no regions");
    }
}
