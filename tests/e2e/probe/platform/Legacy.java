package e2e.probe;

import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.Vector;

/** Servers from 1.7 to 1.12, and their forks. */
final class Legacy implements Platform, Listener {
    /** The server ticks a player only when the two rings of chunks around theirs are loaded. */
    private static final int LOADED_RINGS = 2;
    private static final String FULL_RESISTANCE = "{AttributeModifiers:[{AttributeName:\"generic.knockbackResistance\","
            + "Name:\"probe\",Amount:1.0,Operation:0,UUIDMost:1L,UUIDLeast:1L}]}";

    @Override
    public void start(Plugin plugin, Runnable hold) {
        Bukkit.getPluginManager().registerEvents(this, plugin);
        // Worlds may not be loaded yet.
        Bukkit.getScheduler().runTask(plugin, Legacy::spawnNearStage);
        EndOfTick.add(hold);
    }

    /** A flat world's own spawn is far away, and 1.7 puts a player underground if its chunks are not loaded. */
    private static void spawnNearStage() {
        World world = Bukkit.getWorlds().get(0);
        world.setSpawnLocation(8, 4, -24);
        loadChunksAround(world.getSpawnLocation());
    }

    @EventHandler
    public void keepChunks(ChunkUnloadEvent event) {
        event.setCancelled(true);
    }

    @Override
    public void teleport(Plugin plugin, Player player, Location location) {
        loadChunksAround(location);
        player.teleport(location);
        Fork.forgetEarlierPlaces(player);
    }

    private static void loadChunksAround(Location location) {
        int chunkX = location.getChunk().getX();
        int chunkZ = location.getChunk().getZ();
        for (int x = -LOADED_RINGS; x <= LOADED_RINGS; x++) {
            for (int z = -LOADED_RINGS; z <= LOADED_RINGS; z++) {
                location.getWorld().loadChunk(chunkX + x, chunkZ + z);
            }
        }
    }

    @Override
    public boolean isTicking(Player player) {
        // Chunks load at once.
        return true;
    }

    @Override
    public void restore(Player player) {
        // Nothing here outlasts the items and effects that gave it.
    }

    @Override
    @SuppressWarnings("deprecation")
    public void setBlock(Block block, String description) {
        String[] parts = description.split(":");
        byte data = parts.length > 1 ? Byte.parseByte(parts[1]) : 0;
        block.setTypeIdAndData(Material.valueOf(parts[0]).getId(), data, false);
    }

    /** The 1.8 API has no attributes, but an item's data can carry one. */
    @Override
    @SuppressWarnings("deprecation")
    public ItemStack resistantItem() {
        return Bukkit.getUnsafe().modifyItemStack(new ItemStack(Material.STICK), FULL_RESISTANCE);
    }

    /** The API of 1.12 cannot launch a hook. */
    @Override
    public Projectile castHook(Player angler, Vector velocity) {
        Object world = Reflect.call(angler.getWorld(), "getHandle");
        Object hook = Reflect.create(Reflect.gameClass("EntityFishingHook"), world, Reflect.call(angler, "getHandle"));
        Reflect.call(world, "addEntity", hook);
        Projectile projectile = (Projectile) Reflect.call(hook, "getBukkitEntity");
        projectile.setVelocity(velocity);
        return projectile;
    }

    @Override
    public void setPunch(Arrow arrow, int level) {
        arrow.setKnockbackStrength(level);
    }

    @Override
    public void keepStill(LivingEntity mob) {
        root(mob);
    }
}
