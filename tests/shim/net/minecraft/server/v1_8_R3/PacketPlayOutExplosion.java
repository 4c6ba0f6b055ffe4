package net.minecraft.server.v1_8_R3;

import java.util.List;
import org.bukkit.Location;
import org.bukkit.util.Vector;
import org.nativekb.host.Bot;

/** Up to 1.20.2: the centre, the power, the broken blocks, then the push on the player who gets it. */
public final class PacketPlayOutExplosion implements Packet {
    private final double a;
    private final double b;
    private final double c;
    private final float d;
    private final List<Object> e = List.of();
    private final float f;
    private final float g;
    private final float h;

    public PacketPlayOutExplosion(Location centre, float power, Vector push) {
        a = centre.getX();
        b = centre.getY();
        c = centre.getZ();
        d = power;
        f = (float) push.getX();
        g = (float) push.getY();
        h = (float) push.getZ();
    }

    @Override
    public void showTo(Bot player) {
        player.receiveExplosion(new Vector(f, g, h));
    }
}
