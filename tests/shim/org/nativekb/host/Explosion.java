package org.nativekb.host;

/** From 1.14 the game's own class of this name, beside the world's, says how much of a victim a blast sees. */
public final class Explosion {
    private Explosion() {
    }

    public static float a(Land.Vec3D centre, Internals.Entity victim) {
        return victim.world().exposure;
    }
}
