package org.nativekb.server.internals;

import java.lang.reflect.Method;
import java.util.Optional;
import org.bukkit.entity.Player;
import org.nativekb.diagnosis.Doctor;

/** What Folia, WindSpigot and NachoSpigot add. Each setting is at its default on other servers. */
public final class Forks {
    private static final Class<?> WIND = Reflection.typeOrNull("ga.windpvp.windspigot.config.WindSpigotConfig");
    private static final Class<?> SETTINGS =
            WIND == null ? Reflection.typeOrNull("me.elier.nachospigot.config.NachoConfig") : WIND;
    private static final boolean IS_FOLIA =
            Reflection.typeOrNull("io.papermc.paper.threadedregions.RegionizedServer") != null;

    private final Lookup<Optional<Method>> profileOf;

    Forks(Doctor doctor) {
        profileOf = new Lookup<>(doctor, "read the server's own knockback profiles, so 'kit' rules cannot match their "
                + "names", player -> profileGetterOf(player.getClass()));
    }

    public static boolean isFolia() {
        return IS_FOLIA;
    }

    public static String settingsFile() {
        return WIND == null ? "nacho.yml" : "windspigot.yml";
    }

    /** instant-interaction. */
    public static boolean handlesClicksOnNetworkThread() {
        return setting("instantPlayInUseEntity", false);
    }

    /** full-async: velocities are sent while the next tick already runs. */
    public static boolean tracksDuringTick() {
        return setting("fullAsyncTracking", false) && !setting("disableTracking", false);
    }

    /** fire-player-move-event. */
    public static boolean firesMoveEvents() {
        return setting("firePlayerMoveEvent", true);
    }

    /** Whether the server has knockback profiles of its own, which practice plugins give to players. */
    public static boolean hasProfiles() {
        return profileGetterOf(Player.class).isPresent();
    }

    /** Null unless the player was given one. */
    public String profileNameOf(Player player) {
        return profileOf.use(player, getter -> {
            Object profile = getter.isPresent() ? getter.get().invoke(player) : null;
            return profile == null ? null : Reflection.call(profile, "getName").toString();
        }, null);
    }

    private static Optional<Method> profileGetterOf(Class<?> player) {
        try {
            return Optional.of(Reflection.method(player, "getKnockbackProfile"));
        } catch (NoSuchMethodException none) {
            return Optional.empty();
        }
    }

    private static boolean setting(String name, boolean usual) {
        try {
            return SETTINGS == null ? usual : SETTINGS.getField(name).getBoolean(null);
        } catch (ReflectiveOperationException | IllegalArgumentException otherFork) {
            return usual;
        }
    }
}
