package net.minecraft.server.v1_8_R3;

import java.util.List;
import org.bukkit.util.Vector;
import org.nativekb.host.Bot;
import org.nativekb.host.Land.Vec3D;

/** Up to 1.20.2: the centre, the power, the broken blocks, then the push on the player who gets it. */
public final class PacketPlayOutExplosion implements Packet {
    private final double a;
    private final double b;
    private final double c;
    private final float d;
    private final List<Object> e;
    private final float f;
    private final float g;
    private final float h;

    public PacketPlayOutExplosion(double x, double y, double z, float power, List<Object> blocks, Vec3D push) {
        a = x;
        b = y;
        c = z;
        d = power;
        e = blocks;
        f = (float) push.x();
        g = (float) push.y();
        h = (float) push.z();
    }

    @Override
    public void showTo(Bot player) {
        player.receiveExplosion(new Vector(f, g, h));
    }
}
