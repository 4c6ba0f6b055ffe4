package org.bukkit.entity;

import io.papermc.paper.threadedregions.scheduler.EntityScheduler;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.bukkit.EntityEffect;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.util.Vector;
import org.nativekb.declarations.Since;

public interface Entity {
    int getEntityId();

    UUID getUniqueId();

    int getTicksLived();

    Location getLocation();

    Location getLocation(Location into);

    Vector getVelocity();

    void setVelocity(Vector velocity);

    EntityType getType();

    boolean isOnGround();

    boolean isDead();

    boolean isInsideVehicle();

    boolean isValid();

    World getWorld();

    EntityDamageEvent getLastDamageCause();

    void remove();

    default List<Entity> getNearbyEntities(double x, double y, double z) {
        throw new UnsupportedOperationException();
    }

    default boolean teleport(Location to) {
        throw new UnsupportedOperationException();
    }

    default void setCustomName(String name) {
        throw new UnsupportedOperationException();
    }

    default void setCustomNameVisible(boolean isVisible) {
        throw new UnsupportedOperationException();
    }

    void playEffect(EntityEffect effect);

    @Since(spigot = "1.13")
    default void setPersistent(boolean isSaved) {
        throw new UnsupportedOperationException();
    }

    @Since(spigot = "1.19.4")
    default void setVisibleByDefault(boolean isVisible) {
        throw new UnsupportedOperationException();
    }

    @Since(paper = "1.14")
    default CompletableFuture<Boolean> teleportAsync(Location to) {
        throw new UnsupportedOperationException();
    }

    @Since(paper = "1.20.1")
    default EntityScheduler getScheduler() {
        throw new UnsupportedOperationException();
    }
}
