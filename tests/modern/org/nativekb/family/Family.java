package org.nativekb.family;

import static org.nativekb.family.Feature.API_1_11;
import static org.nativekb.family.Feature.API_1_20_4;
import static org.nativekb.family.Feature.ATTACK_EVENT;
import static org.nativekb.family.Feature.ATTRIBUTES;
import static org.nativekb.family.Feature.FORK_SETTINGS;
import static org.nativekb.family.Feature.GAME_1_16;
import static org.nativekb.family.Feature.GAME_1_21;
import static org.nativekb.family.Feature.GAME_1_9;
import static org.nativekb.family.Feature.OBFUSCATED_CONNECTION;
import static org.nativekb.family.Feature.OLD_KNOCKBACK_EVENT;
import static org.nativekb.family.Feature.OLD_WORLD;
import static org.nativekb.family.Feature.PAPER_1_21;

import java.util.Map;
import java.util.Set;

/** The servers that the plugin tells apart by their classes. */
public enum Family {
    /** 1.21 to 26.1, and Purpur. */
    PAPER(ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16, API_1_20_4, GAME_1_21, ATTACK_EVENT, PAPER_1_21),
    SPIGOT_1_21(ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16, API_1_20_4, GAME_1_21, OBFUSCATED_CONNECTION),
    PAPER_1_20_4(ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16, API_1_20_4, ATTACK_EVENT, OLD_KNOCKBACK_EVENT),
    /** 1.19.2 to 1.20.2. */
    PAPER_1_19(ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16, ATTACK_EVENT, OLD_KNOCKBACK_EVENT),
    PAPER_1_16(ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16, OLD_KNOCKBACK_EVENT),
    SPIGOT_1_16(ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16),
    PAPER_1_12(OLD_WORLD, ATTRIBUTES, GAME_1_9, API_1_11, OLD_KNOCKBACK_EVENT),
    SPIGOT_1_10(OLD_WORLD, ATTRIBUTES, GAME_1_9),
    SPORT_PAPER(Map.of("com/destroystokyo/paper/", "org/github/paperspigot/"),
            OLD_WORLD, ATTRIBUTES, OLD_KNOCKBACK_EVENT),
    WIND(OLD_WORLD, FORK_SETTINGS),
    NACHO(Map.of("ga/windpvp/windspigot/config/WindSpigotConfig", "me/elier/nachospigot/config/NachoConfig"),
            OLD_WORLD, FORK_SETTINGS),
    SPIGOT_1_8(OLD_WORLD);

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
