package net.minecraft.server.v1_8_R3;

import org.nativekb.host.Land;
import org.nativekb.host.Stand;

public class EntityArmorStand extends EntityLiving {
    public EntityArmorStand(Land world, double x, double y, double z) {
        super(new Stand(world, x, y, z));
        ((Stand) getBukkitEntity()).handle = this;
    }

    @Override
    public boolean isInteractable() {
        return !getBukkitEntity().isRemoved;
    }
}
