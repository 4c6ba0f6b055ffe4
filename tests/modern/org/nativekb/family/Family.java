package org.nativekb.family;

import static org.nativekb.family.Feature.API_1_11;
import static org.nativekb.family.Feature.ATTRIBUTES;
import static org.nativekb.family.Feature.FORK_SETTINGS;
import static org.nativekb.family.Feature.GAME_1_16;
import static org.nativekb.family.Feature.GAME_1_21;
import static org.nativekb.family.Feature.GAME_1_9;
import static org.nativekb.family.Feature.OBFUSCATED_CONNECTION;
import static org.nativekb.family.Feature.OLD_KNOCKBACK_EVENT;
import static org.nativekb.family.Feature.PAPER_1_21;
import static org.nativekb.family.Feature.WORLD_LISTENERS;

import java.util.Map;
import java.util.Set;

/** The servers that the plugin tells apart by their classes. */
public enum Family {
    /** 1.21 to 26.1, and Purpur. */
    PAPER(ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16, GAME_1_21, PAPER_1_21),
    SPIGOT_1_21(ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16, GAME_1_21, OBFUSCATED_CONNECTION),
    PAPER_1_16(ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16, OLD_KNOCKBACK_EVENT),
    SPIGOT_1_16(ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16),
    PAPER_1_12(WORLD_LISTENERS, ATTRIBUTES, GAME_1_9, API_1_11, OLD_KNOCKBACK_EVENT),
    SPIGOT_1_10(WORLD_LISTENERS, ATTRIBUTES, GAME_1_9),
    SPORT_PAPER(Map.of("com/destroystokyo/paper/", "org/github/paperspigot/"),
            WORLD_LISTENERS, ATTRIBUTES, OLD_KNOCKBACK_EVENT),
    WIND(WORLD_LISTENERS, FORK_SETTINGS),
    NACHO(Map.of("ga/windpvp/windspigot/config/WindSpigotConfig", "me/elier/nachospigot/config/NachoConfig"),
            WORLD_LISTENERS, FORK_SETTINGS),
    SPIGOT_1_8(WORLD_LISTENERS);

    static Family running;

    final Set<Feature> features;

    /** Classes that this server has under another name. */
    final Map<String, String> moved;

    Family(Feature... features) {
        this(Map.of(), features);
    }

    Family(Map<String, String> moved, Feature... features) {
        this.features = Set.of(features);
        this.moved = moved;
    }

    public static Family current() {
        return running;
    }
}
