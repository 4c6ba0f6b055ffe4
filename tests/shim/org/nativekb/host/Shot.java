package org.nativekb.host;

import org.bukkit.entity.Arrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Explosive;
import org.bukkit.entity.FishHook;
import org.bukkit.util.Vector;

/** A projectile at the moment of impact, flying along +z. */
public class Shot extends Mob implements Arrow, FishHook, Explosive {
    public int punch;
    public float yield = 2;

    public final Mob shooter;

    public Shot(EntityType type, Mob shooter) {
        this.type = type;
        this.shooter = shooter;
        velocity = new Vector(0, 0, 2);
    }

    @Override
    public void setHookedEntity(Entity entity) {
    }

    @Override
    public int getKnockbackStrength() {
        return punch;
    }

    @Override
    public float getYield() {
        return yield;
    }

    @Override
    public Mob getShooter() {
        return shooter;
    }
}
