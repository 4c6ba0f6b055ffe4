#include "nkb/settings.h"

#include <math.h>
#include <stddef.h>

#include "nkb/vector.h"

#define MAX_SPEED NKB_PACKET_LIMIT
#define MMC (1U << NKB_MMC)
#define GAME (1U << NKB_VANILLA | 1U << NKB_MODERN)
#define ALL (GAME | MMC)
#define UNSET(meaning) .defaults = {NAN, NAN, NAN}, .unset = (meaning)

static const char *const sprint_rules[] = {"w-tap", "every-hit", NULL};
static const char *const facing_rules[] = {"table", "exact", NULL};
static const char *const resistance_rules[] = {"game", "ignore", "scale", "scale-all", NULL};
static const char *const deciders[] = {"server", "profile", NULL};
static const char *const directions[] = {"shooter", "flight", "impact", NULL};
static const char *const switches[] = {"off", "on", NULL};
static const char *const hit_filters[] = {"all", "sprint", NULL};
static const char *const punch_directions[] = {"flight", "push", NULL};
static const char *const self_directions[] = {"facing", "half-facing", "flight", "impact", NULL};
static const char *const blast_directions[] = {"level", "tilted", "radial", "facing", NULL};

/* A key that takes one of these words, and has no default. */
#define WORD(name, words, meaning)                                                                                     \
    { name, 0, (int)(sizeof(words) / sizeof *(words)) - 2, ALL, UNSET(meaning), .choices = (words), .is_whole = true }

/* Name, range, algorithms, then the defaults of vanilla, mmc and modern. */
static const nkb_key_info keys[NKB_KEY_COUNT] = {
    [NKB_HORIZONTAL] = {"horizontal", 0, MAX_SPEED, GAME, .defaults = {0.4, 0, 0.4}},
    [NKB_VERTICAL] = {"vertical", 0, MAX_SPEED, GAME, .defaults = {0.4, 0, 0.4}},
    [NKB_TOTAL_HORIZONTAL] = {"total-horizontal", 0, MAX_SPEED, MMC, .defaults = {[NKB_MMC] = 0.8835}},
    [NKB_TOTAL_VERTICAL] = {"total-vertical", 0, 9.75, MMC, .defaults = {[NKB_MMC] = 0.9055}},
    [NKB_IDLE_REDUCTION] = {"idle-reduction", 0, 1, MMC, .defaults = {[NKB_MMC] = 0.6}},
    [NKB_RANGE_FACTOR] = {"range-factor", 0, 1, MMC, .defaults = {[NKB_MMC] = 0.035}},
    [NKB_MAX_REDUCTION] = {"max-reduction", 0, MAX_SPEED, MMC, .defaults = {[NKB_MMC] = 0.4}},
    [NKB_START_RANGE] = {"start-range", 0, 64, MMC, .defaults = {[NKB_MMC] = 3}},
    [NKB_HORIZONTAL_EXTRA] = {"horizontal-extra", 0, MAX_SPEED, GAME, .defaults = {0.5, 0, 0.5},
                              .alias = "extra-horizontal"},
    [NKB_VERTICAL_EXTRA] = {"vertical-extra", -MAX_SPEED, MAX_SPEED, ALL, .defaults = {0.1, 0, 0.5},
                            .alias = "extra-vertical"},
    [NKB_VERTICAL_LIMIT] = {"vertical-limit", 0, MAX_SPEED, ALL, .defaults = {0.4, 0.4, 0.4}},
    [NKB_FRICTION] = {"friction", 0.1, 1000, ALL, .defaults = {2, 0, 2}, .allows_zero = true},
    [NKB_FRICTION_HORIZONTAL] = {"friction-horizontal", 0.1, 1000, ALL, UNSET("friction"),
                                 .alias = "horizontal-friction", .allows_zero = true},
    [NKB_FRICTION_VERTICAL] = {"friction-vertical", 0.1, 1000, GAME, UNSET("friction"), .alias = "vertical-friction",
                               .allows_zero = true},
    [NKB_ATTACK_BUFFER] = {"attack-buffer", 0, 9, ALL, .defaults = {0, 1, 0}, .is_whole = true},
    [NKB_ATTACKER_SLOWDOWN] = {"attacker-slowdown", 0, 1, ALL, .defaults = {0.6, 0.6, 0.6}},
    [NKB_HIT_DELAY] = {"hit-delay", 0, 200, ALL, UNSET("the server's"), .is_whole = true},

    [NKB_AIR_HORIZONTAL] = {"air-horizontal", 0, MAX_SPEED, ALL, UNSET("as on the ground")},
    [NKB_AIR_VERTICAL] = {"air-vertical", 0, MAX_SPEED, ALL, UNSET("as on the ground; under modern, no lift")},
    [NKB_HORIZONTAL_SPREAD] = {"horizontal-spread", 0, MAX_SPEED, ALL, UNSET("no spread")},
    [NKB_VERTICAL_SPREAD] = {"vertical-spread", 0, MAX_SPEED, ALL, UNSET("no spread")},
    [NKB_SPRINT_RULE] = {"sprint-rule", 0, 1, ALL, .choices = sprint_rules, .is_whole = true},
    [NKB_SPRINT_HORIZONTAL] = {"sprint-horizontal", 0, MAX_SPEED, ALL, UNSET("the extra push")},
    [NKB_SPRINT_VERTICAL] = {"sprint-vertical", -MAX_SPEED, MAX_SPEED, ALL, UNSET("vertical-extra")},
    [NKB_ENCHANTMENT_HORIZONTAL] = {"enchantment-horizontal", 0, MAX_SPEED, ALL, UNSET("the hit's extra push")},
    [NKB_ENCHANTMENT_VERTICAL] = {"enchantment-vertical", -MAX_SPEED, MAX_SPEED, ALL, UNSET("no more lift")},
    [NKB_FACING] = {"facing", 0, 1, 1U << NKB_VANILLA, .choices = facing_rules, .is_whole = true},

    [NKB_RESISTANCE] = {"resistance", 0, 3, ALL, .choices = resistance_rules, .alias = "knockback-resistance",
                        .is_whole = true},
    [NKB_HEIGHT_LIMIT] = {"height-limit", 0, 64, ALL, UNSET("no limit")},
    [NKB_HEIGHT_LIMIT_VERTICAL] = {"height-limit-vertical", -MAX_SPEED, MAX_SPEED, ALL, UNSET("no lift")},
    [NKB_HORIZONTAL_MIN] = {"horizontal-min", 0, MAX_SPEED, ALL, UNSET("no limit"), .alias = "min-horizontal"},
    [NKB_VERTICAL_MIN] = {"vertical-min", -MAX_SPEED, MAX_SPEED, ALL, UNSET("no limit"), .alias = "min-vertical"},
    [NKB_HORIZONTAL_MAX] = {"horizontal-max", 0, MAX_SPEED, ALL, UNSET("no limit"), .alias = "max-horizontal"},
    [NKB_VERTICAL_MAX] = {"vertical-max", -MAX_SPEED, MAX_SPEED, ALL, UNSET("no limit"), .alias = "max-vertical"},

    [NKB_MOB_ATTACKERS] = {"mob-attackers", 0, 1, ALL, .defaults = {NKB_BY_PROFILE, NKB_BY_SERVER, NKB_BY_PROFILE},
                           .choices = deciders, .is_whole = true},
    [NKB_MOB_VICTIMS] = {"mob-victims", 0, 1, ALL, .defaults = {NKB_BY_PROFILE, NKB_BY_SERVER, NKB_BY_PROFILE},
                         .choices = deciders, .is_whole = true},
    [NKB_PROJECTILES] = {"projectiles", 0, 1, ALL, .defaults = {NKB_BY_PROFILE, NAN, NAN},
                         .unset = "the profile's where it gives values; under modern, arrows too", .choices = deciders,
                         .is_whole = true},
    [NKB_PROJECTILE_DIRECTION] = {"projectile-direction", 0, 2, ALL, .defaults = {[NKB_MODERN] = NKB_ALONG_FLIGHT},
                                  .choices = directions, .is_whole = true},
    [NKB_PROJECTILE_HORIZONTAL] = {"projectile-horizontal", 0, MAX_SPEED, ALL, UNSET("as for a normal hit")},
    [NKB_PROJECTILE_VERTICAL] = {"projectile-vertical", 0, MAX_SPEED, ALL, UNSET("as for a normal hit")},
    [NKB_ARROW_HORIZONTAL] = {"arrow-horizontal", 0, MAX_SPEED, ALL, UNSET("projectile-horizontal")},
    [NKB_ARROW_VERTICAL] = {"arrow-vertical", 0, MAX_SPEED, ALL, UNSET("projectile-vertical")},
    [NKB_SNOWBALL_HORIZONTAL] = {"snowball-horizontal", 0, MAX_SPEED, ALL, UNSET("projectile-horizontal")},
    [NKB_SNOWBALL_VERTICAL] = {"snowball-vertical", 0, MAX_SPEED, ALL, UNSET("projectile-vertical")},
    [NKB_EGG_HORIZONTAL] = {"egg-horizontal", 0, MAX_SPEED, ALL, UNSET("projectile-horizontal")},
    [NKB_EGG_VERTICAL] = {"egg-vertical", 0, MAX_SPEED, ALL, UNSET("projectile-vertical")},
    [NKB_PEARL_HORIZONTAL] = {"pearl-horizontal", 0, MAX_SPEED, ALL, UNSET("projectile-horizontal")},
    [NKB_PEARL_VERTICAL] = {"pearl-vertical", 0, MAX_SPEED, ALL, UNSET("projectile-vertical")},
    [NKB_ROD_HORIZONTAL] = {"rod-horizontal", 0, MAX_SPEED, ALL, UNSET("projectile-horizontal")},
    [NKB_ROD_VERTICAL] = {"rod-vertical", 0, MAX_SPEED, ALL, UNSET("projectile-vertical")},
    [NKB_PUNCH_HORIZONTAL] = {"punch-horizontal", 0, MAX_SPEED, ALL, UNSET("0.6")},
    [NKB_PUNCH_VERTICAL] = {"punch-vertical", -MAX_SPEED, MAX_SPEED, ALL, UNSET("0.1")},

    [NKB_PING_COMPENSATION] = {"ping-compensation", 0, 1, ALL, .choices = switches, .is_whole = true},
    [NKB_PING_LIMIT] = {"ping-limit", 50, 400, ALL, .defaults = {300, 300, 300}, .is_whole = true},

    [NKB_FACING_SHARE] = {"facing-share", 0, 1, ALL, UNSET("the algorithm's directions")},
    [NKB_SAME_SPOT_YAW] = {"same-spot-yaw", -360, 360, ALL, UNSET("the algorithm's choice")},
    [NKB_SPRINT_MEMORY] = {"sprint-memory", 0, 100, ALL, UNSET("no memory"), .is_whole = true},
    [NKB_ENCHANTMENT_HITS] = WORD("enchantment-hits", hit_filters, "all"),
    [NKB_VICTIM_SPRINT_TOWARD] = {"victim-sprint-toward", 0, 10, ALL, UNSET("1")},
    [NKB_VICTIM_SPRINT_AWAY] = {"victim-sprint-away", 0, 10, ALL, UNSET("1")},
    [NKB_LONG_RANGE_START] = {"long-range-start", 0, 64, ALL, UNSET("3")},
    [NKB_LONG_RANGE_LOSS] = {"long-range-loss", 0, 10, ALL, UNSET("no loss")},
    [NKB_LONG_RANGE_MIN] = {"long-range-min", 0, 1, ALL, UNSET("0")},
    [NKB_LONG_RANGE_HITS] = WORD("long-range-hits", hit_filters, "all"),
    [NKB_FALLING_SPEED] = {"falling-speed", 0, MAX_SPEED, ALL, UNSET("0")},
    [NKB_FALLING_VERTICAL_EXTRA] = {"falling-vertical-extra", -MAX_SPEED, MAX_SPEED, ALL, UNSET("0")},
    [NKB_FALLING_FRICTION] = {"falling-friction", 0.1, 1000, ALL, UNSET("the hit's friction"), .allows_zero = true},
    [NKB_VERTICAL_SNAP] = {"vertical-snap", 0, 1, ALL, UNSET("no snap")},
    [NKB_COMPOUND] = WORD("compound", switches, "off"),

    [NKB_PROJECTILE_VERTICAL_LIMIT] = {"projectile-vertical-limit", 0, MAX_SPEED, ALL, UNSET("vertical-limit")},
    [NKB_PUNCH_DIRECTION] = WORD("punch-direction", punch_directions, "flight"),
    [NKB_SELF_HORIZONTAL] = {"self-horizontal", 0, MAX_SPEED, ALL, UNSET("as for other projectiles")},
    [NKB_SELF_VERTICAL] = {"self-vertical", 0, MAX_SPEED, ALL, UNSET("as for other projectiles")},
    [NKB_SELF_DIRECTION] = WORD("self-direction", self_directions, "projectile-direction"),
    [NKB_SELF_ARROW_DIRECTION] = WORD("self-arrow-direction", self_directions, "self-direction"),

    [NKB_ARROWS] = WORD("arrows", deciders, "projectiles"),
    [NKB_SNOWBALLS] = WORD("snowballs", deciders, "projectiles"),
    [NKB_EGGS] = WORD("eggs", deciders, "projectiles"),
    [NKB_PEARLS] = WORD("pearls", deciders, "projectiles"),
    [NKB_RODS] = WORD("rods", deciders, "projectiles"),
    [NKB_FIREBALLS] = WORD("fireballs", deciders, "explosions"),
    [NKB_TNT_BLASTS] = WORD("tnt", deciders, "explosions"),
    [NKB_CRYSTALS] = WORD("crystals", deciders, "explosions"),
    [NKB_WIND_CHARGES] = WORD("wind-charges", deciders, "explosions"),
    [NKB_EXPLOSIONS] = WORD("explosions", deciders, "the profile's where it gives values"),

    [NKB_FIREBALL_HORIZONTAL] = {"fireball-horizontal", 0, MAX_SPEED, ALL, UNSET("explosion-horizontal")},
    [NKB_FIREBALL_VERTICAL] = {"fireball-vertical", 0, MAX_SPEED, ALL, UNSET("explosion-vertical")},
    [NKB_FIREBALL_SCALE] = {"fireball-scale", 0, 10, ALL, UNSET("explosion-scale")},
    [NKB_TNT_HORIZONTAL] = {"tnt-horizontal", 0, MAX_SPEED, ALL, UNSET("explosion-horizontal")},
    [NKB_TNT_VERTICAL] = {"tnt-vertical", 0, MAX_SPEED, ALL, UNSET("explosion-vertical")},
    [NKB_TNT_SCALE] = {"tnt-scale", 0, 10, ALL, UNSET("explosion-scale")},
    [NKB_CRYSTAL_HORIZONTAL] = {"crystal-horizontal", 0, MAX_SPEED, ALL, UNSET("explosion-horizontal")},
    [NKB_CRYSTAL_VERTICAL] = {"crystal-vertical", 0, MAX_SPEED, ALL, UNSET("explosion-vertical")},
    [NKB_CRYSTAL_SCALE] = {"crystal-scale", 0, 10, ALL, UNSET("explosion-scale")},
    [NKB_WIND_CHARGE_HORIZONTAL] = {"wind-charge-horizontal", 0, MAX_SPEED, ALL, UNSET("explosion-horizontal")},
    [NKB_WIND_CHARGE_VERTICAL] = {"wind-charge-vertical", 0, MAX_SPEED, ALL, UNSET("explosion-vertical")},
    [NKB_WIND_CHARGE_SCALE] = {"wind-charge-scale", 0, 10, ALL, UNSET("explosion-scale")},
    [NKB_EXPLOSION_HORIZONTAL] = {"explosion-horizontal", 0, MAX_SPEED, ALL, UNSET("0")},
    [NKB_EXPLOSION_VERTICAL] = {"explosion-vertical", 0, MAX_SPEED, ALL, UNSET("0")},
    [NKB_EXPLOSION_SCALE] = {"explosion-scale", 0, 10, ALL, UNSET("0 with a fixed push, else 1")},
    [NKB_SWEEP_HORIZONTAL] = {"sweep-horizontal", 0, MAX_SPEED, ALL, UNSET("0")},
    [NKB_SWEEP_VERTICAL] = {"sweep-vertical", 0, MAX_SPEED, ALL, UNSET("0")},
    [NKB_SWEEP_SCALE] = {"sweep-scale", 0, 10, ALL, UNSET("0 with a fixed push, else 1")},
    [NKB_MACE_WAVE_HORIZONTAL] = {"mace-wave-horizontal", 0, MAX_SPEED, ALL, UNSET("0")},
    [NKB_MACE_WAVE_VERTICAL] = {"mace-wave-vertical", 0, MAX_SPEED, ALL, UNSET("0")},
    [NKB_MACE_WAVE_SCALE] = {"mace-wave-scale", 0, 10, ALL, UNSET("0 with a fixed push, else 1")},
    [NKB_SELF_EXPLOSION_HORIZONTAL] = {"self-explosion-horizontal", 0, MAX_SPEED, ALL,
                                       UNSET("as for other explosions")},
    [NKB_SELF_EXPLOSION_VERTICAL] = {"self-explosion-vertical", 0, MAX_SPEED, ALL, UNSET("as for other explosions")},
    [NKB_SELF_EXPLOSION_SCALE] = {"self-explosion-scale", 0, 10, ALL, UNSET("as for other explosions")},
    [NKB_SELF_EXPLOSION_DIRECTION] = WORD("self-explosion-direction", blast_directions, "explosion-direction"),
    [NKB_EXPLOSION_DIRECTION] = WORD("explosion-direction", blast_directions, "level"),
    [NKB_EXPLOSION_AIM_HEIGHT] = {"explosion-aim-height", -8, 8, ALL, UNSET("0")},
    [NKB_EXPLOSION_DOWNWARD] = {"explosion-downward", 0, MAX_SPEED, ALL, UNSET("the vertical")},
    [NKB_EXPLOSION_HIT] = WORD("explosion-hit", switches, "off"),
    [NKB_FIREBALL_DIRECT_MIN] = {"fireball-direct-min", 0, 1, ALL, UNSET("0")},

    [NKB_BOW_BOOST] = WORD("bow-boost", switches, "the server's"),
    [NKB_ROD_PULL] = WORD("rod-pull", switches, "off if the profile covers rods, else the server's"),
    [NKB_ATTACK_COOLDOWN] = WORD("attack-cooldown", switches, "the server's"),
    [NKB_SWEEP_ATTACKS] = WORD("sweep", switches, "the server's"),
};

const char *nkb_algorithm_name(nkb_algorithm algorithm) {
    static const char *const names[] = {"vanilla", "mmc", "modern", "server"};
    return (unsigned)algorithm < NKB_ALGORITHM_COUNT ? names[algorithm] : NULL;
}

const nkb_key_info *nkb_key_describe(nkb_key key) {
    return (unsigned)key < NKB_KEY_COUNT ? &keys[key] : NULL;
}

bool nkb_algorithm_has_key(nkb_algorithm algorithm, nkb_key key) {
    return (unsigned)algorithm < NKB_SERVER && (unsigned)key < NKB_KEY_COUNT && (keys[key].algorithms >> algorithm & 1);
}

nkb_key nkb_key_under(nkb_algorithm algorithm, nkb_key key) {
    static const nkb_key counterparts[] = {[NKB_HORIZONTAL] = NKB_TOTAL_HORIZONTAL,
                                           [NKB_VERTICAL] = NKB_TOTAL_VERTICAL,
                                           [NKB_TOTAL_HORIZONTAL] = NKB_HORIZONTAL,
                                           [NKB_TOTAL_VERTICAL] = NKB_VERTICAL};
    if (!nkb_algorithm_has_key(algorithm, key) && (unsigned)key <= NKB_TOTAL_VERTICAL) {
        key = counterparts[key];
    }
    return nkb_algorithm_has_key(algorithm, key) ? key : NKB_KEY_COUNT;
}

bool nkb_key_accepts(nkb_key key, double value) {
    const nkb_key_info *info = nkb_key_describe(key);
    if (!info || isnan(value)) {
        return info && info->unset;
    }
    bool is_in_range = (value >= info->minimum && value <= info->maximum) || (info->allows_zero && value == 0);
    return is_in_range && (!info->is_whole || value == floor(value));
}

nkb_settings nkb_settings_default(nkb_algorithm algorithm) {
    nkb_settings settings = {.algorithm = algorithm};
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        settings.values[key] = nkb_algorithm_has_key(algorithm, key) ? keys[key].defaults[algorithm] : NAN;
    }
    return settings;
}

nkb_key nkb_upper_bound_of(nkb_key lower) {
    return lower == NKB_HORIZONTAL_MIN ? NKB_HORIZONTAL_MAX : NKB_VERTICAL_MAX;
}

nkb_key nkb_crossed_bound(const nkb_settings *settings) {
    for (nkb_key lower = NKB_HORIZONTAL_MIN; lower <= NKB_VERTICAL_MIN; lower++) {
        if (settings->values[lower] > settings->values[nkb_upper_bound_of(lower)]) {
            return lower;
        }
    }
    return NKB_KEY_COUNT;
}
