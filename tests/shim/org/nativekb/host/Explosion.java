package org.nativekb.host;

import net.minecraft.server.v1_8_R3.Entity;

/** From 1.14 the game's own class of this name, beside the world's, says how much of a victim a blast sees. */
public final class Explosion {
    private Explosion() {
    }

    public static float a(Land.Vec3D centre, Entity victim) {
        return victim.getBukkitEntity().getWorld().a(centre, victim.getBoundingBox());
    }
}
