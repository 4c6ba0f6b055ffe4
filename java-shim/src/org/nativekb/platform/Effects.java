package org.nativekb.platform;

import org.bukkit.Location;
import org.bukkit.entity.Player;

/** What a player is shown. For that player's thread. */
public final class Effects {
    private static final String PARTICLE = "org.bukkit.Particle";
    private static final String OLD_PARTICLE = "org.bukkit.Effect";
    private static final int OLD_RANGE = 256;
    private static final NamedMethod SPAWN = new NamedMethod("spawnParticle", Reflection.type(PARTICLE),
            Location.class, int.class, double.class, double.class, double.class, double.class);
    private static final Class<?>[] OLD_PARAMETERS = {Location.class, Reflection.type(OLD_PARTICLE), int.class,
        int.class, float.class, float.class, float.class, float.class, int.class, int.class};

    private static final boolean HAS_HURT_ANIMATION =
            Reflection.method(Player.class, "playHurtAnimation", float.class) != null;
    private static final NamedMethod ANIMATE = new NamedMethod("playHurtAnimation", float.class);
    private static final Object HURT = Reflection.constant("org.bukkit.EntityEffect", "HURT");
    private static final NamedMethod PLAY = new NamedMethod("playEffect", Reflection.type("org.bukkit.EntityEffect"));

    /** Those that stay where they are put, by their names in all versions. */
    public enum Particle {
        FLAME("FLAME"),
        GREEN_SPARK("HAPPY_VILLAGER", "VILLAGER_HAPPY");

        private final Object constant;
        private final Object oldConstant;

        Particle(String... names) {
            constant = Reflection.constant(PARTICLE, names);
            oldConstant = constant == null ? Reflection.constant(OLD_PARTICLE, names) : null;
        }
    }

    private Effects() {
    }

    public static boolean hasParticles() {
        return Particle.FLAME.constant != null || Particle.FLAME.oldConstant != null;
    }

    /** Nobody else sees it. */
    public static void show(Player player, Particle particle, Location at) {
        if (particle.constant != null) {
            SPAWN.callIfPresent(player, particle.constant, at, 1, 0.0, 0.0, 0.0, 0.0);
        } else if (particle.oldConstant != null) {
            SpigotApi.call(player, "playEffect", OLD_PARAMETERS, at, particle.oldConstant, 0, 0, 0f, 0f, 0f, 0f, 1,
                    OLD_RANGE);
        }
    }

    /** The red flash and the tilt of the view, with no damage. */
    public static void flinch(Player player) {
        if (HAS_HURT_ANIMATION) {
            ANIMATE.callIfPresent(player, 0f);
        } else if (HURT != null) {
            PLAY.callIfPresent(player, HURT);
        }
    }
}
