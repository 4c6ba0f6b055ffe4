package e2e.probe;

import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;

/** Spigot 1.8 and its forks. */
final class Legacy implements Platform, Listener {
    /** The server ticks a player only when the two rings of chunks around theirs are loaded. */
    private static final int LOADED_RINGS = 2;
    /** Each level takes 15% off the speed. */
    private static final int STANDSTILL = 7;
    private static final String FULL_RESISTANCE = "{AttributeModifiers:[{AttributeName:\"generic.knockbackResistance\","
            + "Name:\"probe\",Amount:1.0,Operation:0,UUIDMost:1L,UUIDLeast:1L}]}";

    @Override
    public void start(Plugin plugin, Runnable hold) {
        Bukkit.getPluginManager().registerEvents(this, plugin);
        EndOfTick.add(hold);
    }

    @EventHandler
    public void keepChunks(ChunkUnloadEvent event) {
        event.setCancelled(true);
    }

    @Override
    public void runTask(Plugin plugin, Player player, Runnable task) {
        Bukkit.getScheduler().runTask(plugin, task);
    }

    @Override
    public void teleport(Plugin plugin, Player player, Location location) {
        int chunkX = location.getChunk().getX();
        int chunkZ = location.getChunk().getZ();
        for (int x = -LOADED_RINGS; x <= LOADED_RINGS; x++) {
            for (int z = -LOADED_RINGS; z <= LOADED_RINGS; z++) {
                location.getWorld().loadChunk(chunkX + x, chunkZ + z);
            }
        }
        player.teleport(location);
    }

    @Override
    public boolean isTicking(Player player) {
        // Chunks load at once.
        return true;
    }

    @Override
    public void recharge(Player player) {
        // Attacks have no charge.
    }

    /** The 1.8 API has no attributes, but an item's data can carry one. */
    @Override
    @SuppressWarnings("deprecation")
    public ItemStack resistantItem() {
        return Bukkit.getUnsafe().modifyItemStack(new ItemStack(Material.STICK), FULL_RESISTANCE);
    }

    @Override
    public void setPunch(Arrow arrow, int level) {
        arrow.setKnockbackStrength(level);
    }

    @Override
    public void keepStill(LivingEntity mob) {
        root(mob);
    }

    @Override
    public void root(LivingEntity mob) {
        mob.addPotionEffect(new PotionEffect(PotionEffectType.SLOW, Integer.MAX_VALUE, STANDSTILL));
    }
}
