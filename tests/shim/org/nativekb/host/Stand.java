package org.nativekb.host;

import java.util.ArrayList;
import java.util.List;
import net.minecraft.server.v1_8_R3.EntityLiving;
import org.bukkit.Location;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.util.Vector;

/** An armour stand, which the server moves along z in every tick. */
public final class Stand extends Mob implements ArmorStand {
    public String name;
    public EntityLiving handle;
    /** Only from 1.13 can a plugin change it. */
    public boolean isPersistent = true;
    /** Those who see it when a plugin has hidden it from all others. Null until then. */
    public List<Bot> viewers;

    private final Host host;

    /** It is not in the world yet. */
    public Stand(Land world, double x, double y, double z) {
        host = world.host;
        game = host.game;
        type = EntityType.ARMOR_STAND;
        land = world;
        teleport(new Location(world, x, y, z, 0, 0));
    }

    @Override
    public EntityLiving getHandle() {
        return ready(handle);
    }

    @Override
    public List<Entity> getNearbyEntities(double aside, double above, double ahead) {
        return host.entities.stream().filter(other -> other != this && Math.abs(other.z - z) <= ahead)
                .map(Entity.class::cast).toList();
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

    public void setPersistent(boolean isSaved) {
        isPersistent = isSaved;
    }

    public void setVisibleByDefault(boolean isVisible) {
        viewers = isVisible ? null : new ArrayList<>();
    }

    public void setCanTick(boolean canTick) {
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
        super.remove();
        host.entities.remove(this);
    }

    @Override
    public boolean isValid() {
        return host.entities.contains(this);
    }
}
