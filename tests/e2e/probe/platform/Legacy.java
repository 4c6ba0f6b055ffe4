package e2e.probe;

import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.player.AsyncPlayerChatEvent;
import org.bukkit.event.player.PlayerLoginEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.event.world.WorldInitEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.util.Vector;

/** Servers from 1.8 to 1.12, and their forks. */
final class Legacy implements Platform, Listener {
    /** From 1.9. */
    static final boolean HAS_CHARGE = Material.getMaterial("SHIELD") != null;

    /** The server ticks a player only when the two rings of chunks around theirs are loaded. */
    private static final int LOADED_RINGS = 2;
    private static final String FULL_RESISTANCE = "{AttributeModifiers:[{AttributeName:\"generic.knockbackResistance\","
            + "Name:\"probe\",Amount:1.0,Operation:0,UUIDMost:1L,UUIDLeast:1L}]}";
    private static final boolean IS_WIND =
            ClassLoader.getSystemResource("ga/windpvp/windspigot/WindSpigot.class") != null;
    /** The field of a 1.12.2 EntityLiving that counts the attack charge. */
    private static final String CHARGE = "aE";

    /** A class of the game, whose package depends on the version. */
    static Class<?> gameClass(String name) {
        Object server = Reflect.call(Bukkit.getServer(), "getServer");
        return Reflect.type(server.getClass().getPackage().getName() + "." + name);
    }

    @Override
    public void start(Plugin plugin, Runnable hold) {
        Bukkit.getPluginManager().registerEvents(this, plugin);
        EndOfTick.add(hold);
    }

    /** CraftBukkit has no setting that exempts the bots' "sync" from its count of spam. */
    @EventHandler
    public void forgiveChat(AsyncPlayerChatEvent event) {
        Reflect.set(Reflect.get(Reflect.call(event.getPlayer(), "getHandle"), "playerConnection"), "chatThrottle", 0);
    }

    /** A flat world's own spawn is far away, and every join would load its chunks. */
    @EventHandler
    public void spawnNearStage(PlayerLoginEvent event) {
        Bukkit.getWorlds().get(0).setSpawnLocation(8, 4, -24);
    }

    @EventHandler
    public void skipSpawnArea(WorldInitEvent event) {
        event.getWorld().setKeepSpawnInMemory(false);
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
        forgetEarlierPlaces(player);
    }

    /** WindSpigot measures reach to where the victim was 92 ms ago by the clock, which may be the scene before. */
    private static void forgetEarlierPlaces(Player player) {
        if (IS_WIND) {
            Object fork = Reflect.call(Reflect.call(Bukkit.getServer(), "getServer"), "getWindSpigot");
            Reflect.call(Reflect.call(fork, "getLagCompensator"), "clearCache", player);
        }
    }

    @Override
    public boolean isTicking(Player player) {
        // Chunks load at once.
        return true;
    }

    @Override
    public void recharge(Player player) {
        if (HAS_CHARGE) {
            Reflect.set(Reflect.call(player, "getHandle"), CHARGE, RESTED_TICKS);
        }
    }

    @Override
    public int ticksOfCharge(Player player) {
        return HAS_CHARGE ? (Integer) Reflect.get(Reflect.call(player, "getHandle"), CHARGE) : RESTED_TICKS;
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

    @Override
    public Player spawnNpc(String name, Location location) {
        return LegacyNpc.spawn(name, location);
    }

    @Override
    public void removeNpc(Player npc) {
        LegacyNpc.remove(npc);
    }

    @Override
    public void attack(Player attacker, Player victim) {
        Reflect.call(Reflect.call(attacker, "getHandle"), "attack", Reflect.call(victim, "getHandle"));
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
        Object hook = Reflect.create(gameClass("EntityFishingHook"), world, Reflect.call(angler, "getHandle"));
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

    @Override
    public void root(LivingEntity mob) {
        mob.addPotionEffect(new PotionEffect(PotionEffectType.SLOW, Integer.MAX_VALUE, STANDSTILL));
    }
}
