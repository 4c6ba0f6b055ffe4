package org.nativekb.modern.game;

import java.util.List;
import net.minecraft.server.v1_8_R3.Packet;
import org.bukkit.util.Vector;
import org.nativekb.host.Bot;

/** From 1.20.3 to 1.21.1, particles and a sound follow the push. */
public final class Explode1204 implements Packet {
    private final double x;
    private final double y;
    private final double z;
    private final float power;
    private final List<Object> toBlow;
    private final float knockbackX;
    private final float knockbackY;
    private final float knockbackZ;
    private Object smallExplosionParticles;
    private Object largeExplosionParticles;
    private Object blockInteraction;
    private Object explosionSound;

    public Explode1204(double x, double y, double z, float power, List<Object> blocks, Vec3 push, Object sound) {
        this.x = x;
        this.y = y;
        this.z = z;
        toBlow = blocks;
        explosionSound = sound;
        this.power = power;
        knockbackX = (float) push.x;
        knockbackY = (float) push.y;
        knockbackZ = (float) push.z;
    }

    @Override
    public void showTo(Bot player) {
        player.receiveExplosion(new Vector(knockbackX, knockbackY, knockbackZ));
    }
}
