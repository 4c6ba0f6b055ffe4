package org.nativekb.family;

import java.util.Map;
import org.nativekb.host.ApiVersion;

/** The servers that the plugin tells apart. */
public enum Family {
    /** Also the events of Purpur 26.1. */
    PAPER_26_3("26.3", true),
    PAPER("1.21.4", true),
    FOLIA("1.21.4", true),
    SPIGOT_1_21("1.21.4", false),
    /** Its first builds, which have Bukkit's knockback event and Paper's old one. */
    PAPER_1_20("1.20.6", true),
    /** With no knockback event but Paper's old one. */
    FOLIA_1_20("1.20.1", true),
    PAPER_1_19("1.19.4", true),
    PAPER_1_16("1.16.5", true),
    SPIGOT_1_16("1.16.5", false),
    PAPER_1_12("1.12.2", true),
    /** With none of Spigot's additions. */
    BUKKIT_1_12("1.12.2", false),
    SPIGOT_1_10("1.10.2", false),
    SPORT_PAPER("1.8.8", Map.of("com/destroystokyo/paper/", "org/github/paperspigot/")),
    WIND("1.8.8", false),
    NACHO("1.8.8", Map.of("ga/windpvp/windspigot/config/WindSpigotConfig", "me/elier/nachospigot/config/NachoConfig")),
    SPIGOT_1_8("1.8.8", false);

    static Family running;

    public final String version;
    final boolean isPaper;
    final ApiVersion api;

    /** Classes that this server has under another name. */
    final Map<String, String> moved;

    Family(String version, boolean isPaper) {
        this(version, isPaper, Map.of());
    }

    Family(String version, Map<String, String> moved) {
        this(version, false, moved);
    }

    Family(String version, boolean isPaper, Map<String, String> moved) {
        this.version = version;
        this.isPaper = isPaper;
        this.moved = moved;
        api = new ApiVersion(version, isPaper);
    }

    public static Family current() {
        return running;
    }

    public boolean isAtLeast(String other) {
        return api.isAtLeast(other);
    }
}
