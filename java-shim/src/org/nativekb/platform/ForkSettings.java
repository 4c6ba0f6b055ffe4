package org.nativekb.platform;

/** The settings of WindSpigot and NachoSpigot that matter to knockback. Each is at its default on other servers. */
public final class ForkSettings {
    private static final String WIND = "ga.windpvp.windspigot.config.WindSpigotConfig";
    private static final String NACHO = "me.elier.nachospigot.config.NachoConfig";

    private ForkSettings() {
    }

    public static String fileName() {
        return Reflection.type(WIND) == null ? "nacho.yml" : "windspigot.yml";
    }

    /** instant-interaction. */
    public static boolean handlesClicksOnNetworkThread() {
        return read("instantPlayInUseEntity", false);
    }

    /** full-async: velocities are sent while the next tick already runs. */
    public static boolean tracksDuringTick() {
        return read("fullAsyncTracking", false) && !read("disableTracking", false);
    }

    /** fire-player-move-event. */
    public static boolean firesMoveEvents() {
        return read("firePlayerMoveEvent", true);
    }

    private static boolean read(String field, boolean usual) {
        Object value = Reflection.constant(Reflection.type(WIND) == null ? NACHO : WIND, field);
        return value instanceof Boolean ? (Boolean) value : usual;
    }
}
