package org.bukkit.entity;

import org.bukkit.Location;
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
}
