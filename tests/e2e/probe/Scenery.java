package e2e.probe;

import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Player;
import org.bukkit.entity.Snowball;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;

/** Changes to players and worlds, all through the Bukkit API. */
final class Scenery {
    /** The server ticks a player only when the two rings of chunks around theirs are loaded. */
    private static final int LOADED_RINGS = 2;
    private static final int FULL_FOOD = 20;
    /** Fire hurts when its counter is a multiple of 20, so this burns once, at once. */
    private static final int ONE_BURN = 20;
    private static final String FULL_RESISTANCE = "{AttributeModifiers:[{AttributeName:\"generic.knockbackResistance\","
            + "Name:\"probe\",Amount:1.0,Operation:0,UUIDMost:1L,UUIDLeast:1L}]}";

    private Scenery() {
    }

    static void change(String action, Words words) {
        switch (action) {
            case "load-world":
                new WorldCreator(words.next()).type(WorldType.FLAT).generateStructures(false).createWorld();
                break;
            case "place":
                place(words.player(), words.location());
                break;
            case "restore":
                restore(words.player());
                break;
            case "set-timer":
                words.player().setNoDamageTicks(words.integer());
                break;
            case "set-operator":
                words.player().setOp(Boolean.parseBoolean(words.next()));
                break;
            case "give-sword":
                giveSword(words.player(), words.integer());
                break;
            case "give-resistance":
                giveResistance(words.player());
                break;
            case "push":
                words.player().setVelocity(words.vector());
                break;
            case "damage":
                words.player().damage(1.0, words.player());
                break;
            case "ignite":
                words.player().setFireTicks(ONE_BURN);
                break;
            case "snowball":
                words.player().launchProjectile(Snowball.class, words.vector());
                break;
            case "arrow":
                words.player().launchProjectile(Arrow.class, words.vector());
                break;
            case "tnt":
                detonate(words.location());
                break;
            default:
                throw new IllegalArgumentException("Unknown action: " + action);
        }
    }

    private static void place(Player player, Location location) {
        int chunkX = location.getChunk().getX();
        int chunkZ = location.getChunk().getZ();
        for (int x = -LOADED_RINGS; x <= LOADED_RINGS; x++) {
            for (int z = -LOADED_RINGS; z <= LOADED_RINGS; z++) {
                location.getWorld().loadChunk(chunkX + x, chunkZ + z);
            }
        }
        player.teleport(location);
    }

    private static void restore(Player player) {
        player.getInventory().clear();
        player.setHealth(player.getMaxHealth());
        player.setFoodLevel(FULL_FOOD);
        player.setFireTicks(0);
        player.setFallDistance(0);
        player.setVelocity(new Vector());
    }

    private static void giveSword(Player player, int knockbackLevel) {
        ItemStack sword = new ItemStack(Material.IRON_SWORD);
        if (knockbackLevel > 0) {
            sword.addUnsafeEnchantment(Enchantment.KNOCKBACK, knockbackLevel);
        }
        player.setItemInHand(sword);
    }

    /** The 1.8 API has no attributes, but a held item can carry one. */
    @SuppressWarnings("deprecation")
    private static void giveResistance(Player player) {
        player.setItemInHand(Bukkit.getUnsafe().modifyItemStack(new ItemStack(Material.STICK), FULL_RESISTANCE));
    }

    private static void detonate(Location location) {
        TNTPrimed tnt = location.getWorld().spawn(location, TNTPrimed.class);
        // Primed TNT hops in a random direction.
        tnt.setVelocity(new Vector());
        tnt.setFuseTicks(0);
    }
}
