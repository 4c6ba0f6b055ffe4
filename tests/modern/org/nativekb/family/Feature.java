package org.nativekb.family;

import java.util.List;
import java.util.function.Predicate;

/**
 * What only some servers have. The declarations mark their own share. The names here are of the rest, and one with a
 * slash starts class names.
 */
public enum Feature {
    GAME_1_9(family -> family.isAtLeast("1.9")),
    /** With 1.14's order of the tick, in which the tracker comes first. */
    GAME_1_16(family -> family.isAtLeast("1.16")),
    /** A world's list of the shapes of blocks. */
    OLD_WORLD(family -> !family.isAtLeast("1.13"), "org/nativekb/host/Land$AxisAlignedBB"),
    /** Bukkit's knockback event, and damage sources. */
    API_1_20_5(family -> family.isAtLeast("1.20.5")),
    GAME_1_21(family -> family.isAtLeast("1.21")),
    ATTACK_EVENT(family -> family.isPaper && family.isAtLeast("1.19.3")),
    /** Folia's API, which Paper has too, and modifiers that are not saved. */
    PAPER_1_20(family -> family.isPaper && family.isAtLeast("1.20.4")),
    /** Its new knockback event, and Mojang's names. */
    PAPER_1_21(family -> family.isPaper && family.isAtLeast("1.21")),
    REGIONS(family -> family == Family.FOLIA || family == Family.FOLIA_1_20,
            "io/papermc/paper/threadedregions/RegionizedServer"),
    GAME_26_3(family -> family.isAtLeast("26.3"), "damageCooldownTime"),
    OLD_KNOCKBACK_EVENT(family -> family == Family.SPORT_PAPER
            || family.isPaper && family.isAtLeast("1.12.2") && !family.isAtLeast("1.21")),
    SPIGOT(family -> family != Family.BUKKIT_1_12, "net/md_5/", "spigot"),
    FORK_SETTINGS(family -> family == Family.WIND || family == Family.NACHO, "ga/windpvp/windspigot/config/");

    final List<String> names;
    private final Predicate<Family> isOn;

    Feature(Predicate<Family> isOn, String... names) {
        this.isOn = isOn;
        this.names = List.of(names);
    }

    /** On the server that the tests are running on. */
    public boolean isPresent() {
        return isOn.test(Family.current());
    }
}
