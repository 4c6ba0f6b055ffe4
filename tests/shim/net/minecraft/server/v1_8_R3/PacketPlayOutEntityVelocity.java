package net.minecraft.server.v1_8_R3;

import org.bukkit.util.Vector;
import org.nativekb.host.Bot;

/** Up to 1.21.8: the entity's id, then each axis in 8000ths of a block. */
public final class PacketPlayOutEntityVelocity implements Packet {
    private final int a;
    private final int b;
    private final int c;
    private final int d;

    public PacketPlayOutEntityVelocity(int id, Vector velocity) {
        a = id;
        b = axis(velocity.getX());
        c = axis(velocity.getY());
        d = axis(velocity.getZ());
    }

    @Override
    public void showTo(Bot player) {
        player.receiveVelocity(a, b, c, d);
    }

    private static int axis(double speed) {
        return (int) (Math.max(-3.9, Math.min(3.9, speed)) * 8000);
    }
}
