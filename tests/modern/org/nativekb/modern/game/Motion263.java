package org.nativekb.modern.game;

import net.minecraft.server.v1_8_R3.Packet;
import org.nativekb.host.Bot;

/** From 1.21.9 a velocity is a vector, which is rounded only as it is encoded. */
public record Motion263(int id, Vec3 movement) implements Packet {
    @Override
    public void showTo(Bot player) {
        player.receiveVelocity(id, (int) (movement.x * 8000), (int) (movement.y * 8000), (int) (movement.z * 8000));
    }
}
