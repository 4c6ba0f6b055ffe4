package org.nativekb.server;

import org.bukkit.Effect;
import org.bukkit.EntityEffect;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.entity.Player;

/** What a player is shown. Nobody else sees it. For that player's thread. */
public final class Effects {
    private static final boolean HAS_PARTICLES = Api.links(() -> Particle.class);
    private static final boolean HAS_OLD_PARTICLES = Api.links(() -> Effect.FLAME);
    private static final int OLD_RANGE = 256;

    /** Particles that stay where they are put. */
    public enum Mark {
        FLAME(Api.either(() -> Particle.FLAME, () -> Effect.FLAME)),
        GREEN_SPARK(HAS_PARTICLES ? Api.either(() -> Particle.HAPPY_VILLAGER, () -> Particle.VILLAGER_HAPPY)
                : Api.orNull(() -> Effect.HAPPY_VILLAGER));

        private final Object particle;

        Mark(Object particle) {
            this.particle = particle;
        }
    }

    private Effects() {
    }

    public static boolean hasParticles() {
        return HAS_PARTICLES || HAS_OLD_PARTICLES;
    }

    /** Only where it {@link #hasParticles}. */
    public static void show(Player player, Mark mark, Location at) {
        if (HAS_PARTICLES) {
            player.spawnParticle((Particle) mark.particle, at, 1, 0, 0, 0, 0);
        } else {
            player.spigot().playEffect(at, (Effect) mark.particle, 0, 0, 0, 0, 0, 0, 1, OLD_RANGE);
        }
    }

    /** The red flash and the tilt of the view, with no damage. */
    public static void flinch(Player player) {
        if (Api.HAS_HURT_ANIMATION) {
            player.playHurtAnimation(0);
        } else {
            player.playEffect(EntityEffect.HURT);
        }
    }
}
