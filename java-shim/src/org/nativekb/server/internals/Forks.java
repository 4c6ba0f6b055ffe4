package org.nativekb.server.internals;

import java.lang.reflect.Method;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.bukkit.entity.Player;
import org.nativekb.diagnosis.Doctor;

/** What Folia, WindSpigot and NachoSpigot add. Each setting is at its default on other servers. */
public final class Forks {
    private static final Class<?> WIND = Reflection.typeOrNull("ga.windpvp.windspigot.config.WindSpigotConfig");
    private static final Class<?> SETTINGS =
            WIND == null ? Reflection.typeOrNull("me.elier.nachospigot.config.NachoConfig") : WIND;
    private static final Class<?> WIND_PROFILES =
            Reflection.typeOrNull("ga.windpvp.windspigot.knockback.KnockbackConfig");
    private static final Class<?> PROFILES = WIND_PROFILES == null
            ? Reflection.typeOrNull("dev.cobblesword.nachospigot.knockback.KnockbackConfig") : WIND_PROFILES;
    private static final boolean IS_FOLIA =
            Reflection.typeOrNull("io.papermc.paper.threadedregions.RegionizedServer") != null;

    private final Lookup<Optional<Method>> profileOf;
    private final Lookup<Method> profileByName;

    Forks(Doctor doctor) {
        profileOf = new Lookup<>(doctor, "read the server's own knockback profiles, so 'kit' rules cannot match their "
                + "names", player -> profileGetterOf(player.getClass()));
        profileByName = new Lookup<>(doctor, "follow the server's own /kb. Type /ns:kb for its 'set' and 'edit', and "
                + "remember that NativeKB's profiles replace the server's", Forks::findProfileByName);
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

    /** They find who is exposed on other threads, and then hurt and push from a queue. */
    public static boolean appliesBlastsLate() {
        return SETTINGS != null && setting("asyncTnt", true);
    }

    /** The game measures to the feet. */
    public static boolean measuresBlastsToEyes() {
        return SETTINGS != null;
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

    /** The profile of players who were given none. Null if it is not known. */
    public String loadedProfileName() {
        return profileByName.use(PROFILES, any -> findLoadedName(), null);
    }

    /** The keys of that profile in lower case, with their values. Empty if there is no such profile. */
    public Map<String, String> valuesOf(String name) {
        return profileByName.use(PROFILES, getter -> {
            Object profile = getter.invoke(null, name);
            return profile == null ? Collections.emptyMap() : readValues(profile);
        }, Collections.emptyMap());
    }

    private static Method findProfileByName(Object any) throws ReflectiveOperationException {
        Method getter = PROFILES.getMethod("getKbProfileByName", String.class);
        Reflection.require(getter.invoke(null, findLoadedName()) != null, getter.toString());
        return getter;
    }

    private static String findLoadedName() throws ReflectiveOperationException {
        return Reflection.call(PROFILES.getMethod("getCurrentKb").invoke(null), "getName").toString();
    }

    /** The fork's menu has a line for each key: its name, a colour code, a colon and the value. */
    private static Map<String, String> readValues(Object profile) throws ReflectiveOperationException {
        Map<String, String> values = new HashMap<>();
        for (String menu : new String[] {"getKnockbackValues", "getProjectilesValues"}) {
            for (String line : (String[]) Reflection.call(profile, menu)) {
                String[] parts = line.toLowerCase(Locale.ROOT).split("\u00A7.: ");
                values.put(parts[0], parts[1]);
            }
        }
        return values;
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
