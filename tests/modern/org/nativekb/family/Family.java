package org.nativekb.family;

import static org.nativekb.family.Feature.API_1_11;
import static org.nativekb.family.Feature.API_1_20_4;
import static org.nativekb.family.Feature.ATTACK_EVENT;
import static org.nativekb.family.Feature.ATTRIBUTES;
import static org.nativekb.family.Feature.FORK_SETTINGS;
import static org.nativekb.family.Feature.GAME_1_16;
import static org.nativekb.family.Feature.GAME_1_21;
import static org.nativekb.family.Feature.GAME_1_9;
import static org.nativekb.family.Feature.GAME_26_3;
import static org.nativekb.family.Feature.OLD_KNOCKBACK_EVENT;
import static org.nativekb.family.Feature.OLD_WORLD;
import static org.nativekb.family.Feature.PAPER_1_20;
import static org.nativekb.family.Feature.PAPER_1_21;
import static org.nativekb.family.Feature.REGIONS;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;

/** The servers that the plugin tells apart by their classes. */
public enum Family {
    PAPER_26_3("26.3", ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16, API_1_20_4, GAME_1_21, ATTACK_EVENT, PAPER_1_21,
            PAPER_1_20, GAME_26_3),
    /** Also Purpur, and the events of 26.1. */
    PAPER("1.21.4", ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16, API_1_20_4, GAME_1_21, ATTACK_EVENT, PAPER_1_21,
            PAPER_1_20),
    FOLIA("1.21.4", ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16, API_1_20_4, GAME_1_21, ATTACK_EVENT, PAPER_1_21,
            PAPER_1_20, REGIONS),
    SPIGOT_1_21("1.21.4", ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16, API_1_20_4, GAME_1_21),
    PAPER_1_20_4("1.20.4", ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16, API_1_20_4, ATTACK_EVENT, OLD_KNOCKBACK_EVENT,
            PAPER_1_20),
    PAPER_1_19("1.19.4", ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16, ATTACK_EVENT, OLD_KNOCKBACK_EVENT),
    PAPER_1_16("1.16.5", ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16, OLD_KNOCKBACK_EVENT),
    SPIGOT_1_16("1.16.5", ATTRIBUTES, GAME_1_9, API_1_11, GAME_1_16),
    PAPER_1_12("1.12.2", OLD_WORLD, ATTRIBUTES, GAME_1_9, API_1_11, OLD_KNOCKBACK_EVENT),
    SPIGOT_1_10("1.10.2", OLD_WORLD, ATTRIBUTES, GAME_1_9),
    SPORT_PAPER("1.8.8", Map.of("com/destroystokyo/paper/", "org/github/paperspigot/"),
            OLD_WORLD, ATTRIBUTES, OLD_KNOCKBACK_EVENT),
    WIND("1.8.8", OLD_WORLD, FORK_SETTINGS),
    NACHO("1.8.8", Map.of("ga/windpvp/windspigot/config/WindSpigotConfig", "me/elier/nachospigot/config/NachoConfig"),
            OLD_WORLD, FORK_SETTINGS),
    SPIGOT_1_8("1.8.8", OLD_WORLD);

    static Family running;

    public final String version;

    final Set<Feature> features;

    /** Classes that this server has under another name. */
    final Map<String, String> moved;

    Family(String version, Feature... features) {
        this(version, Map.of(), features);
    }

    Family(String version, Map<String, String> moved, Feature... features) {
        this.version = version;
        this.features = Set.of(features);
        this.moved = moved;
    }

    public static Family current() {
        return running;
    }

    public boolean isAtLeast(String other) {
        return Arrays.compare(numbersOf(version), numbersOf(other)) >= 0;
    }

    private static int[] numbersOf(String version) {
        return Arrays.stream(version.split("\\.")).mapToInt(Integer::parseInt).toArray();
    }
}
