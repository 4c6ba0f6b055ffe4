package org.nativekb.modern.game;

import java.util.Optional;
import net.minecraft.server.v1_8_R3.Packet;
import org.nativekb.host.Bot;

/** From 1.21.2 the push is optional. */
public record Explode1214(Vec3 center, Optional<Vec3> playerKnockback, Object explosionParticle, Object explosionSound)
        implements Packet {
    @Override
    public void showTo(Bot player) {
        playerKnockback.ifPresent(push -> player.receiveExplosion(push.toBukkit()));
    }
}
