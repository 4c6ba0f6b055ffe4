package org.nativekb.family;

import java.util.List;

/**
 * What only some servers have, with the names that the plugin finds it by. A name with a slash starts class names. A
 * method's name may have its descriptor after it, to leave others of that name alone.
 */
public enum Feature {
    ATTRIBUTES("org/bukkit/attribute/"),
    GAME_1_9("SHIELD"),
    /** And the keys of 1.12. */
    API_1_11("getHitEntity", "org/bukkit/NamespacedKey"),
    /** With 1.14's order of the tick, in which the tracker comes first. */
    GAME_1_16("CROSSBOW", "NETHERITE_HELMET", "getAttackCooldown", "attack"),
    /** A world's listeners, and its list of the shapes of blocks. */
    OLD_WORLD("net/minecraft/server/v1_8_R3/IWorldAccess", "org/nativekb/host/Land$AxisAlignedBB"),
    /** Bukkit's knockback event, and damage sources. */
    API_1_20_4("org/bukkit/event/entity/EntityKnockback", "org/bukkit/damage/"),
    GAME_1_21("MUSIC_DISC_CREATOR", "org/bukkit/entity/AbstractArrow", "org/bukkit/inventory/EquipmentSlotGroup"),
    /** With the rest of Paper 1.19.4's API. */
    ATTACK_EVENT("io/papermc/paper/event/player/", "setHasLeftShooter"),
    /** Its new knockback event, and Mojang's names. */
    PAPER_1_21("io/papermc/paper/event/entity/", "knockback"),
    /** Folia's API, which Paper has too, and modifiers that are not saved. */
    PAPER_1_20("io/papermc/paper/threadedregions/scheduler/", "getGlobalRegionScheduler", "getRegionScheduler",
            "getAsyncScheduler", "isOwnedByCurrentRegion", "addTransientModifier",
            "getScheduler()Lio/papermc/paper/threadedregions/scheduler/EntityScheduler;"),
    REGIONS("io/papermc/paper/threadedregions/RegionizedServer"),
    GAME_26_3("damageCooldownTime"),
    OLD_KNOCKBACK_EVENT("com/destroystokyo/"),
    FORK_SETTINGS("ga/windpvp/");

    final List<String> names;

    Feature(String... names) {
        this.names = List.of(names);
    }

    /** On the server that the tests are running on. */
    public boolean isPresent() {
        return Family.current().features.contains(this);
    }
}
