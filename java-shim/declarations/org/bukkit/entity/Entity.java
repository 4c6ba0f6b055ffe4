package org.bukkit.entity;

import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.util.Vector;

public interface Entity {
    int getEntityId();

    int getTicksLived();

    Location getLocation();

    Vector getVelocity();

    void setVelocity(Vector velocity);

    EntityType getType();

    boolean isOnGround();

    boolean isDead();

    boolean isInsideVehicle();

    boolean isValid();

    World getWorld();

    Location getLocation(Location into);

    EntityDamageEvent getLastDamageCause();

    void remove();
}
