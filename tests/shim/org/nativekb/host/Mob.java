package org.nativekb.host;

import java.util.concurrent.atomic.AtomicInteger;
import org.bukkit.Location;
import org.bukkit.entity.LivingEntity;
import org.bukkit.util.Vector;

/** Any entity, with the state that a 1.8 server keeps for knockback. */
public class Mob implements LivingEntity {
    public static final Vector AT_REST = new Vector(0, -0.0784000015258789, 0);

    private static final AtomicInteger IDS = new AtomicInteger();

    public String world = "world";
    public double x;
    public double y = 64;
    public double z;
    public float yaw;
    public Vector velocity = AT_REST;
    public int noDamageTicks;
    public int maximumNoDamageTicks = 20;
    public int ticksLived;
    public boolean resistsKnockback;

    boolean velocityChanged;
    double lastDamage;

    private final int id = IDS.incrementAndGet();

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
        String name = world;
        return new Location(() -> name, x, y, z, yaw, 0);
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
