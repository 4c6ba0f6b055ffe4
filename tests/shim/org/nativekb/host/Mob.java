package org.nativekb.host;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;

/** Any entity, with the state that a 1.8 server keeps for knockback. */
public class Mob implements LivingEntity {
    public static final Vector AT_REST = new Vector(0, -0.0784000015258789, 0);

    private static final Map<String, World> WORLDS = new HashMap<>();
    private static final AtomicInteger IDS = new AtomicInteger();

    public String world = "world";
    /** Replaces the named world, for a test that changes blocks. */
    public Land land;
    public double x;
    public double y = 64;
    public double z;
    public float yaw;
    public Vector velocity = AT_REST;
    public int noDamageTicks;
    public int maximumNoDamageTicks = 20;
    public int ticksLived;
    public double resistance;
    public boolean onGround = true;
    public boolean isRiding;
    public int knockbackLevel;
    public EntityType type = EntityType.ZOMBIE;
    public Game game;

    boolean velocityChanged;
    double lastDamage;

    private final int id = IDS.incrementAndGet();

    public Internals.Entity getHandle() {
        return new Internals.Entity(this);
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
        };
    }

    @Override
    public void damage(double amount, Entity source) {
        game.damage(this, (Mob) source, DamageCause.ENTITY_ATTACK, amount);
    }

    @Override
    public void setNoDamageTicks(int ticks) {
        noDamageTicks = ticks;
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
    public int getTicksLived() {
        return ticksLived;
    }

    @Override
    public Location getLocation() {
        return new Location(land != null ? land : WORLDS.computeIfAbsent(world, Land::new), x, y, z, yaw, 0);
    }

    @Override
    public Vector getVelocity() {
        return velocity.clone();
    }

    @Override
    public void setVelocity(Vector pushed) {
        velocity = pushed.clone();
        velocityChanged = true;
    }

    @Override
    public int getNoDamageTicks() {
        return noDamageTicks;
    }

    @Override
    public int getMaximumNoDamageTicks() {
        return maximumNoDamageTicks;
    }
}
