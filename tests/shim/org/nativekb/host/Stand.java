package org.nativekb.host;

import org.bukkit.Location;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.EntityType;
import org.bukkit.util.Vector;

/** An armour stand, which the server moves along z in every tick. */
public final class Stand extends Mob implements ArmorStand {
    public String name;

    private final Host host;

    Stand(Host host, Location at) {
        this.host = host;
        game = host.game;
        type = EntityType.ARMOR_STAND;
        land = (Land) at.getWorld();
        teleport(at);
        host.entities.add(this);
    }

    public void step() {
        Body body = new Body(this);
        body.step(land);
        y = body.y;
        z = body.z;
        onGround = body.onGround;
        velocity = new Vector(0, body.velocityY, body.velocityZ);
    }

    @Override
    public boolean teleport(Location to) {
        x = to.getX();
        y = to.getY();
        z = to.getZ();
        return true;
    }

    @Override
    public void setArms(boolean hasArms) {
    }

    @Override
    public void setBasePlate(boolean hasPlate) {
    }

    @Override
    public void setCustomNameVisible(boolean isVisible) {
    }

    @Override
    public void setCustomName(String text) {
        name = text;
    }

    @Override
    public void remove() {
        host.entities.remove(this);
    }

    @Override
    public boolean isValid() {
        return host.entities.contains(this);
    }
}
