package e2e.probe;

import org.bukkit.Bukkit;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicesManager;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.util.Vector;

/** Changes to players and worlds. It keeps to the part of the Bukkit API that every server has. */
@SuppressWarnings("deprecation")
final class Scenery {
    private static final int FULL_HEALTH = 20;
    private static final int FULL_FOOD = 20;
    /** Fire hurts when its counter is a multiple of 20, so this burns once, at once. */
    private static final int ONE_BURN = 20;
    /** Ticks that outlast any scene. */
    private static final int LONG = 1000;

    private final Plugin plugin;
    private final Platform platform;

    Scenery(Plugin plugin, Platform platform) {
        this.plugin = plugin;
        this.platform = platform;
    }

    void change(String action, Words words) {
        switch (action) {
            case "load-world":
                loadWorld(words.next(), words.rest());
                break;
            case "place":
                platform.teleport(plugin, words.player(), words.location());
                break;
            case "set-block":
                platform.setBlock(words.location().getBlock(), words.next());
                break;
            case "send-away":
                platform.sendAway(words.player(), words.location());
                break;
            case "restore":
                restore(words.player());
                break;
            case "recharge":
                AttackCharge.fill(words.player());
                break;
            case "set-timer":
                words.player().setNoDamageTicks(words.integer());
                break;
            case "set-hit-delay":
                words.player().setMaximumNoDamageTicks(words.integer());
                break;
            case "set-tick-rate":
                Reflect.call(Reflect.call(Bukkit.getServer(), "getServerTickManager"), "setTickRate",
                        (float) words.number());
                break;
            case "set-attribute":
                platform.setAttribute(words.player(), words.next(), words.number());
                break;
            case "set-sprinting":
                words.player().setSprinting(true);
                break;
            case "set-game-mode":
                words.player().setGameMode(GameMode.valueOf(words.next()));
                break;
            case "set-pvp":
                Bukkit.getWorlds().get(0).setPVP(Boolean.parseBoolean(words.next()));
                break;
            case "add-effect":
                words.player().addPotionEffect(new PotionEffect(PotionEffectType.getByName(words.next()), LONG, 0));
                break;
            case "glide":
                glide(words.player());
                break;
            case "assign":
                callApi("assign", words.player(), words.next());
                break;
            case "set-kit":
                callApi("setKit", words.player(), words.next());
                break;
            case "set-fork-profile":
                Fork.setProfile(words.player(), words.next());
                break;
            case "set-permission":
                words.player().addAttachment(plugin, words.next(), Boolean.parseBoolean(words.next()));
                break;
            case "attack":
                platform.attack(words.player(), words.player());
                break;
            case "set-health":
                setHealth(words.player(), words.number());
                break;
            case "set-operator":
                words.player().setOp(Boolean.parseBoolean(words.next()));
                break;
            case "give":
                words.player().setItemInHand(item(words.next()));
                break;
            case "give-other-hand":
                Reflect.call(words.player().getInventory(), "setItemInOffHand", item(words.next()));
                break;
            case "give-sword":
                words.player().setItemInHand(weapon("IRON_SWORD", words.integer()));
                break;
            case "give-weapon":
                words.player().setItemInHand(weapon(words.next(), words.integer()));
                break;
            case "give-resistance":
                words.player().setItemInHand(platform.resistantItem());
                break;
            case "give-armour":
                giveArmour(words.player().getInventory(), words.next());
                break;
            case "give-blast-armour":
                giveBlastArmour(words.player().getInventory());
                break;
            case "enchant":
                words.player().getItemInHand()
                        .addUnsafeEnchantment((Enchantment) Reflect.constant(Enchantment.class, words.next()), 1);
                break;
            case "set-last-damage":
                words.player().setLastDamage(words.number());
                break;
            case "push":
                words.player().setVelocity(words.vector());
                break;
            case "damage":
                words.player().damage(1.0, words.player());
                break;
            case "save":
                words.player().saveData();
                break;
            case "ignite":
                words.player().setFireTicks(ONE_BURN);
                break;
            default:
                throw new IllegalArgumentException("Unknown action: " + action);
        }
    }

    private static void loadWorld(String name, String layers) {
        WorldCreator creator = new WorldCreator(name).type(WorldType.FLAT).generateStructures(false);
        Reflect.callIfThere(creator, "generatorSettings", layers);
        creator.createWorld();
    }

    private void restore(Player player) {
        platform.restore(player);
        player.getActivePotionEffects().forEach(effect -> player.removePotionEffect(effect.getType()));
        player.getInventory().clear();
        player.getInventory().setArmorContents(null);
        setHealth(player, FULL_HEALTH);
        player.setFoodLevel(FULL_FOOD);
        player.setFireTicks(0);
        player.setFallDistance(0);
        player.setVelocity(new Vector());
    }

    private static void setHealth(Player player, double health) {
        player.setMaxHealth(Math.max(health, FULL_HEALTH));
        player.setHealth(health);
    }

    private static void glide(Player player) {
        player.getInventory().setChestplate(item("ELYTRA"));
        Reflect.call(player, "setGliding", true);
    }

    /** Through the plugin's API, which the probe is not compiled against. */
    private static void callApi(String method, Player player, String name) {
        ServicesManager services = Bukkit.getServicesManager();
        Class<?> service = services.getKnownServices().stream()
                .filter(type -> "KnockbackService".equals(type.getSimpleName())).findFirst().get();
        Reflect.call(services.load(service), method, player, name);
    }

    private static ItemStack weapon(String material, int knockbackLevel) {
        ItemStack weapon = item(material);
        if (knockbackLevel > 0) {
            weapon.addUnsafeEnchantment(Enchantment.KNOCKBACK, knockbackLevel);
        }
        return weapon;
    }

    /** Two pieces of Blast Protection IV, which take all of the game's push from 1.21. */
    private static void giveBlastArmour(PlayerInventory inventory) {
        giveArmour(inventory, "DIAMOND");
        @SuppressWarnings("deprecation") // 1.8 has nothing newer.
        Enchantment protection = Enchantment.getByName("PROTECTION_EXPLOSIONS");
        ItemStack[] pieces = inventory.getArmorContents();
        pieces[0].addUnsafeEnchantment(protection, 4);
        pieces[1].addUnsafeEnchantment(protection, 4);
        inventory.setArmorContents(pieces);
    }

    private static void giveArmour(PlayerInventory inventory, String material) {
        inventory.setHelmet(item(material + "_HELMET"));
        inventory.setChestplate(item(material + "_CHESTPLATE"));
        inventory.setLeggings(item(material + "_LEGGINGS"));
        inventory.setBoots(item(material + "_BOOTS"));
    }

    private static ItemStack item(String material) {
        return new ItemStack(Material.valueOf(material));
    }
}
