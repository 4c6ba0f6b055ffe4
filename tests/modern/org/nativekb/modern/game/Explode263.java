package org.nativekb.modern.game;

import java.util.Optional;
import net.minecraft.server.v1_8_R3.Packet;
import org.nativekb.host.Bot;

/** From 1.21.9 the push is the fourth field. The last one is new in 26.3. */
public record Explode263(Vec3 center, float radius, int blockCount, Optional<Vec3> playerKnockback,
        Object explosionParticle, Object explosionSound, Object blockParticles, boolean playSound) implements Packet {
    @Override
    public void showTo(Bot player) {
        playerKnockback.ifPresent(push -> player.receiveExplosion(push.toBukkit()));
    }
}
