package e2e.probe;

import com.destroystokyo.paper.entity.villager.Reputation;
import com.destroystokyo.paper.entity.villager.ReputationType;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.minecraft.world.entity.ai.memory.MemoryModuleType;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.block.Block;
import org.bukkit.craftbukkit.entity.CraftLivingEntity;
import org.bukkit.craftbukkit.entity.CraftPlayer;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Ageable;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Creature;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.entity.Villager;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;

/** What Paper and Folia share. */
abstract class Modern implements Platform {
    private static final String CHARGE = "attackStrengthTicker";

    /** The base values that setAttribute() replaced. */
    private final Map<Player, Map<Attribute, Double>> baseValues = new HashMap<>();

    @Override
    public boolean isTicking(Player player) {
        return player.isTicking();
    }

    /** The API can only empty the charge, and waiting for it would outlast a victim's no-damage window. */
    @Override
    public void recharge(Player player) {
        Reflect.set(((CraftPlayer) player).getHandle(), CHARGE, RESTED_TICKS);
    }

    @Override
    public int ticksOfCharge(Player player) {
        return (Integer) Reflect.get(((CraftPlayer) player).getHandle(), CHARGE);
    }

    @Override
    public void setAttribute(Player player, String name, double value) {
        Attribute attribute = Registry.ATTRIBUTE.get(NamespacedKey.minecraft(name));
        baseValues.computeIfAbsent(player, key -> new HashMap<>())
                .putIfAbsent(attribute, player.getAttribute(attribute).getBaseValue());
        player.getAttribute(attribute).setBaseValue(value);
    }

    @Override
    public void restore(Player player) {
        baseValues.getOrDefault(player, Collections.emptyMap())
                .forEach((attribute, value) -> player.getAttribute(attribute).setBaseValue(value));
        baseValues.remove(player);
        // Or a pet would take up the fights of earlier scenes.
        ((CraftPlayer) player).getHandle().setLastHurtByMob(null);
        ((CraftPlayer) player).getHandle().setLastHurtMob(null);
        player.setGliding(false);
        player.setFreezeTicks(0);
        player.clearActiveItem();
        player.setCooldown(Material.SHIELD, 0);
    }

    @Override
    public void setBlock(Block block, String description) {
        block.setBlockData(Bukkit.createBlockData(description.toLowerCase(Locale.ROOT)), false);
    }

    @Override
    public Player spawnNpc(String name, Location location) {
        return ModernNpc.spawn(name, location);
    }

    @Override
    public void removeNpc(Player npc) {
        ModernNpc.despawn(npc);
    }

    @Override
    public void attack(Player attacker, Player victim) {
        attacker.attack(victim);
    }

    /** The API does not list the tasks on an entity's scheduler, so this counts those of every plugin. */
    @Override
    public long countTasks(Plugin owner) {
        long count = 0;
        for (Player player : Bukkit.getOnlinePlayers()) {
            Map<?, ?> byTick = (Map<?, ?>) Reflect.get(((CraftPlayer) player).taskScheduler, "oneTimeDelayed");
            count += byTick.values().stream().mapToInt(tasks -> ((List<?>) tasks).size()).sum();
        }
        return count;
    }

    @Override
    public String grudge(Entity mob, Player player) {
        if (mob instanceof Villager) {
            Reputation reputation = ((Villager) mob).getReputation(player.getUniqueId());
            return reputation.getReputation(ReputationType.MINOR_NEGATIVE) > 0 ? "bad reputation" : "none";
        }
        boolean remembers = ((CraftLivingEntity) mob).getHandle().getLastHurtByMob() != null;
        return remembers || player.equals(((Mob) mob).getTarget()) ? "angry" : "none";
    }

    @Override
    public ItemStack resistantItem() {
        NamespacedKey key = NamespacedKey.fromString("probe:resistance");
        AttributeModifier full = new AttributeModifier(key, 1, AttributeModifier.Operation.ADD_NUMBER);
        ItemStack stick = new ItemStack(Material.STICK);
        stick.editMeta(meta -> meta.addAttributeModifier(Attribute.KNOCKBACK_RESISTANCE, full));
        return stick;
    }

    @Override
    public void setPunch(Arrow arrow, int level) {
        ItemStack bow = new ItemStack(Material.BOW);
        bow.addUnsafeEnchantment(Enchantment.PUNCH, level);
        arrow.setWeapon(bow);
    }

    /** A hoglin keeps its target in its brain. Without one, it would take that of the next hoglin to strike. */
    @Override
    public void aim(Creature mob, Player target) {
        mob.setTarget(target);
        ((CraftLivingEntity) mob).getHandle().getBrain()
                .setMemory(MemoryModuleType.ATTACK_TARGET, ((CraftPlayer) target).getHandle());
    }

    @Override
    public void keepStill(LivingEntity mob) {
        ((Mob) mob).setAware(false);
    }

    @Override
    public void root(LivingEntity mob) {
        mob.getAttribute(Attribute.MOVEMENT_SPEED).setBaseValue(0);
        // A ravager sets that value back in every tick.
        mob.addPotionEffect(new PotionEffect(PotionEffectType.SLOWNESS, PotionEffect.INFINITE_DURATION, STANDSTILL));
        if (mob instanceof Ageable) {
            ((Ageable) mob).setAdult();
        }
    }
}
