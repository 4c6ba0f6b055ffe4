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
        double drag = onGround ? 0.546 : 0.91;
        double floor = land.floorUnder(y, z);
        double rise = Math.abs(velocity.getY()) < 0.005 ? 0 : velocity.getY();
        double speed = Math.abs(velocity.getZ()) < 0.005 ? 0 : velocity.getZ();
        onGround = y + rise < floor;
        y = onGround ? floor : y + rise;
        z += speed;
        velocity = new Vector(0, ((onGround ? 0 : rise) - 0.08) * 0.98f, speed * drag);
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
