package e2e.probe;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.block.Block;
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
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.plugin.Plugin;

/** Spigot from 1.13, and what Paper and Folia share with it. It compiles for all, so newer API goes by reflection. */
class Modern implements Platform {
    private static final String MEMORIES = "net.minecraft.world.entity.ai.memory.MemoryModuleType";

    /** The base values that setAttribute() replaced. */
    private final Map<Player, Map<Attribute, Double>> baseValues = new HashMap<>();

    @Override
    public void start(Plugin plugin, Runnable hold) {
        EndOfTick.add(hurried(hold));
    }

    /** From 1.20.3 the API can take the wait out of the ticks. Before that, agent/ShortTicks.java does. */
    static Runnable hurried(Runnable hold) {
        if (!Reflect.has(Bukkit.getServer(), "getServerTickManager")) {
            return hold;
        }
        Runnable handlePackets = packetHandler();
        Object ticks = Reflect.call(Bukkit.getServer(), "getServerTickManager");
        Method isSprinting = Reflect.method(ticks.getClass(), "isSprinting");
        return () -> {
            if (HURRY && !(Boolean) Reflect.invoke(isSprinting, ticks)) {
                Reflect.call(ticks, "requestGameToSprint", Integer.MAX_VALUE);
            }
            hold.run();
            handlePackets.run();
        };
    }

    /** The server would handle its packets next, but for 50 ms only, so a slow machine would put some off. */
    private static Runnable packetHandler() {
        Object server = Reflect.call(Bukkit.getServer(), "getServer");
        Class<?> loop = Reflect.parent(server, "BlockableEventLoop", "IAsyncTaskHandler");
        Queue<?> waiting = (Queue<?>) Reflect.read(Reflect.fieldOfType(loop, Queue.class.getName()), server);
        Method runUntil = Arrays.stream(loop.getDeclaredMethods())
                .filter(method -> Arrays.equals(method.getParameterTypes(), new Class<?>[] {BooleanSupplier.class}))
                .findFirst().orElseThrow(() -> new IllegalStateException("This server cannot run its waiting tasks"));
        BooleanSupplier isDone = waiting::isEmpty;
        return () -> Reflect.invoke(runUntil, server, isDone);
    }

    @Override
    public void teleport(Plugin plugin, Player player, Location location) {
        Reflect.callIfThere(location.getChunk(), "addPluginChunkTicket", plugin);
        player.teleport(location);
    }

    @Override
    public boolean isTicking(Player player) {
        if (Reflect.has(player, "isTicking")) {
            return (Boolean) Reflect.call(player, "isTicking");
        }
        return !Boolean.FALSE.equals(Reflect.callIfThere(player.getLocation().getChunk(), "isEntitiesLoaded"));
    }

    @Override
    public void setAttribute(Player player, String name, double value) {
        Attribute attribute = attribute(name.toUpperCase(Locale.ROOT));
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
        Object handle = Reflect.call(player, "getHandle");
        Reflect.callIfThere(handle, "setLastHurtByMob", (Object) null);
        Reflect.callIfThere(handle, "setLastHurtMob", (Object) null);
        player.setGliding(false);
        Reflect.callIfThere(player, "setFreezeTicks", 0);
        Reflect.callIfThere(player, "clearActiveItem");
        player.setCooldown(Material.SHIELD, 0);
    }

    @Override
    public void setBlock(Block block, String description) {
        block.setBlockData(Bukkit.createBlockData(description.toLowerCase(Locale.ROOT)), false);
    }

    /** Paper's API does not list the tasks on an entity's scheduler, so this counts those of every plugin. */
    static long countEntityTasks() {
        long count = 0;
        for (Player player : Bukkit.getOnlinePlayers()) {
            if (Reflect.has(player, "getScheduler")) {
                Map<?, ?> byTick = (Map<?, ?>) Reflect.get(Reflect.get(player, "taskScheduler"), "oneTimeDelayed");
                count += byTick.values().stream().mapToInt(tasks -> ((List<?>) tasks).size()).sum();
            }
        }
        return count;
    }

    /** It needs Paper with Mojang's names. */
    @Override
    public String grudge(Entity mob, Player player) {
        if (mob instanceof Villager) {
            Object reputation = Reflect.call(mob, "getReputation", player.getUniqueId());
            Object bad = Reflect.constant(Reflect.type("com.destroystokyo.paper.entity.villager.ReputationType"),
                    "MINOR_NEGATIVE");
            return (Integer) Reflect.call(reputation, "getReputation", bad) > 0 ? "bad reputation" : "none";
        }
        boolean remembers = Reflect.call(Reflect.call(mob, "getHandle"), "getLastHurtByMob") != null;
        return remembers || player.equals(((Mob) mob).getTarget()) ? "angry" : "none";
    }

    @Override
    @SuppressWarnings("deprecation")
    public ItemStack resistantItem() {
        boolean hasKeys = Features.hasMethod(AttributeModifier.class.getName(), "getKey");
        Object full = Reflect.create(AttributeModifier.class, hasKeys ? new NamespacedKey("probe", "full") : "probe",
                1.0, AttributeModifier.Operation.ADD_NUMBER);
        ItemStack stick = new ItemStack(Material.STICK);
        ItemMeta meta = stick.getItemMeta();
        meta.addAttributeModifier(attribute("KNOCKBACK_RESISTANCE"), (AttributeModifier) full);
        stick.setItemMeta(meta);
        return stick;
    }

    /** From 1.21 an arrow takes its Punch from the bow that it remembers. */
    @Override
    public void setPunch(Arrow arrow, int level) {
        if (Reflect.has(arrow, "setWeapon")) {
            ItemStack bow = new ItemStack(Material.BOW);
            bow.addUnsafeEnchantment((Enchantment) Reflect.constant(Enchantment.class, "PUNCH"), level);
            Reflect.call(arrow, "setWeapon", bow);
        } else {
            Reflect.call(arrow, "setKnockbackStrength", level);
        }
    }

    /** A hoglin keeps its target in its brain. Without one, it would take that of the next hoglin to strike. */
    @Override
    public void aim(Creature mob, Player target) {
        mob.setTarget(target);
        Object brain = Reflect.callIfThere(Reflect.call(mob, "getHandle"), "getBrain");
        if (brain != null) {
            Object memory = Reflect.constant(Reflect.type(MEMORIES), "ATTACK_TARGET");
            Reflect.call(brain, "setMemory", memory, Reflect.call(target, "getHandle"));
        }
    }

    @Override
    public void keepStill(LivingEntity mob) {
        if (Reflect.has(mob, "setAware")) {
            Reflect.call(mob, "setAware", false);
        } else {
            root(mob);
        }
    }

    @Override
    public void root(LivingEntity mob) {
        mob.getAttribute(attribute("MOVEMENT_SPEED")).setBaseValue(0);
        // A ravager sets that value back in every tick.
        Platform.super.root(mob);
        if (mob instanceof Ageable) {
            ((Ageable) mob).setAdult();
        }
    }

    private static Attribute attribute(String name) {
        return (Attribute) Reflect.constant(Attribute.class, name, "GENERIC_" + name);
    }
}
