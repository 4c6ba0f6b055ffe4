package org.nativekb.host;

import org.bukkit.Location;
import org.bukkit.entity.EntityType;
import org.bukkit.util.Vector;

/** An armour stand, which the server moves along z in every tick. */
public final class Stand extends Mob {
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

    public boolean teleport(Location to) {
        x = to.getX();
        y = to.getY();
        z = to.getZ();
        return true;
    }

    public void setCustomName(String text) {
        name = text;
    }

    public void remove() {
        host.entities.remove(this);
    }

    @Override
    public boolean isValid() {
        return host.entities.contains(this);
    }
}
