package org.nativekb.host;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import net.minecraft.server.v1_8_R3.EntityLiving;
import org.bukkit.EntityEffect;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.ItemStack;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.util.Vector;

/** Any entity, with the state that a 1.8 server keeps for knockback. */
public class Mob implements LivingEntity {
    public static final Vector AT_REST = new Vector(0, -0.0784000015258789, 0);

    private static final Map<String, Land> WORLDS = new HashMap<>();
    private static final AtomicInteger IDS = new AtomicInteger();

    public String world = "world";
    /** Replaces the named world, for a test that changes blocks. */
    public Land land;
    public double x;
    public double y = 64;
    public double z;
    public float yaw;
    /** From 1.9 the API gives this one, which lags behind. Null while the two agree. */
    public Float headYaw;
    public Vector velocity = AT_REST;
    public int maximumNoDamageTicks = 20;
    public int ticksLived;
    public double resistance;
    public double attackKnockback;
    /** Attacks a second, with an empty hand. */
    public double attackSpeed = 4;
    public final Modifiers attackSpeedModifiers = new Modifiers();
    public boolean onGround = true;
    public boolean isInWater;
    public boolean isRiding;
    public boolean isRemoved;
    public int knockbackLevel;
    public String heldItem = "AIR";
    public final List<String> effects = new ArrayList<>();
    public EntityType type = EntityType.ZOMBIE;
    public Game game;
    public EntityDamageEvent lastDamageCause;
    public double lastDamage;

    private final int id = IDS.incrementAndGet();
    private final UUID ownId = UUID.randomUUID();
    private final EntityLiving handle = new EntityLiving(this);

    public EntityLiving getHandle() {
        return ready(handle);
    }

    final <T extends EntityLiving> T ready(T own) {
        if (game != null) {
            game.checkAccess();
        }
        own.yaw = yaw;
        return own;
    }

    @Override
    public EntityType getType() {
        return type;
    }

    @Override
    public boolean isOnGround() {
        return onGround;
    }

    @Override
    public boolean isDead() {
        return false;
    }

    @Override
    public boolean isInsideVehicle() {
        return isRiding;
    }

    @Override
    public EntityEquipment getEquipment() {
        return () -> new ItemStack() {
            @Override
            public int getEnchantmentLevel(Enchantment enchantment) {
                return enchantment == Enchantment.KNOCKBACK ? knockbackLevel : 0;
            }

            @Override
            public Material getType() {
                return Material.valueOf(heldItem);
            }
        };
    }

    @Override
    public Collection<PotionEffect> getActivePotionEffects() {
        return effects.stream().<PotionEffect>map(name -> new PotionEffect() {
            @Override
            public PotionEffectType getType() {
                return new PotionEffectType() {
                    @Override
                    public String getName() {
                        return name;
                    }
                };
            }
        }).toList();
    }

    @Override
    public void damage(double amount, Entity source) {
        game.damage(this, (Mob) source, DamageCause.ENTITY_ATTACK, amount);
    }

    /** Runs recorded events with the call stack of a plugin's damage call. */
    public void damage(Runnable events) {
        events.run();
    }

    @Override
    public void setNoDamageTicks(int ticks) {
        getHandle().noDamageTicks = ticks;
    }

    @Override
    public void setMaximumNoDamageTicks(int ticks) {
        maximumNoDamageTicks = ticks;
    }

    @Override
    public int getEntityId() {
        return id;
    }

    @Override
    public UUID getUniqueId() {
        return ownId;
    }

    @Override
    public int getTicksLived() {
        return ticksLived;
    }

    @Override
    public Location getLocation() {
        return new Location(getWorld(), x, y, z, headYaw == null ? yaw : headYaw, getHandle().pitch);
    }

    @Override
    public Location getLocation(Location into) {
        return into.copy(getLocation());
    }

    @Override
    public Vector getVelocity() {
        return velocity.clone();
    }

    @Override
    public void setVelocity(Vector pushed) {
        velocity = pushed.clone();
        getHandle().velocityChanged = true;
    }

    @Override
    public int getNoDamageTicks() {
        return getHandle().noDamageTicks;
    }

    @Override
    public int getMaximumNoDamageTicks() {
        return maximumNoDamageTicks;
    }

    @Override
    public void playEffect(EntityEffect effect) {
    }

    @Override
    public Land getWorld() {
        return land != null ? land : WORLDS.computeIfAbsent(world, Land::new);
    }

    @Override
    public boolean isValid() {
        return true;
    }

    @Override
    public EntityDamageEvent getLastDamageCause() {
        return lastDamageCause;
    }

    @Override
    public double getLastDamage() {
        return lastDamage;
    }

    @Override
    public void setLastDamage(double damage) {
        lastDamage = damage;
    }

    @Override
    public Location getEyeLocation() {
        Location feet = getLocation();
        return new Location(feet.getWorld(), x, y + getEyeHeight(), z, feet.getYaw(), feet.getPitch());
    }

    @Override
    public double getEyeHeight() {
        return 1.62;
    }

    @Override
    public void remove() {
        isRemoved = true;
    }
}
