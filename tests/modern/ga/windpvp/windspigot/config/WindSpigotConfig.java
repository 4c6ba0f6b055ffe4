package ga.windpvp.windspigot.config;

/** NachoSpigot has such a class under another name. */
public final class WindSpigotConfig {
    public static boolean instantPlayInUseEntity;
    public static boolean fullAsyncTracking;
    public static boolean disableTracking;
    public static boolean firePlayerMoveEvent = true;

    private WindSpigotConfig() {
    }
}
