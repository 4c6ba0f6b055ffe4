/* A profile: settings that have been checked and compiled into the form that hit.h uses. Take one from a loaded file
 * (config.h), or make your own:
 *
 *     nkb_settings settings = nkb_settings_default(NKB_VANILLA);
 *     settings.values[NKB_HORIZONTAL] = 0.35;
 *     nkb_profile soft;
 *     if (nkb_profile_compile(&settings, &soft) != NKB_OK) {
 *         puts("A value is out of range.");
 *     }
 *
 * A profile "covers" the kinds of hit whose knockback it decides, and leaves the rest to the server. Most programs
 * need only nkb_attack and the functions. The comments on a profile's members name the keys that they come from,
 * which docs/configuration.md describes. Pushes and speeds are in blocks per tick. No call here allocates. */
#ifndef NKB_PROFILE_H
#define NKB_PROFILE_H

#include "nkb/settings.h"
#include "nkb/status.h"

/* What made a hit. */
typedef enum nkb_attack {
    NKB_PLAYER_MELEE,
    NKB_MOB_MELEE,
    NKB_GOLEM_MELEE, /* an iron golem, which also throws its victim up */
    NKB_ARROW,       /* or a trident */
    NKB_SNOWBALL,
    NKB_EGG,
    NKB_PEARL,    /* an ender pearl */
    NKB_ROD,      /* a fishing rod's hook */
    NKB_FIREBALL, /* its explosion */
    NKB_TNT,      /* also in a minecart */
    NKB_CRYSTAL,  /* an end crystal */
    NKB_WIND_CHARGE,
    NKB_OTHER_EXPLOSION, /* a creeper, a bed, a plugin's */
    NKB_SWEEP,           /* a sword's sweep, on a player beside the one who was hit */
    NKB_MACE_WAVE,       /* a mace's smash, on a player near the one who was hit */
    NKB_ATTACK_COUNT,
} nkb_attack;

/* An arrow, a snowball, an egg, a pearl or a rod. Fireballs and wind charges count as explosions. */
static inline bool nkb_is_projectile(nkb_attack attack) {
    return attack >= NKB_ARROW && attack <= NKB_ROD;
}

static inline bool nkb_is_explosion(nkb_attack attack) {
    return attack >= NKB_FIREBALL && attack <= NKB_OTHER_EXPLOSION;
}

/* An "area push" moves everyone who is near: an explosion, a sweep or a mace's wave. */
static inline bool nkb_is_area_push(nkb_attack attack) {
    return attack >= NKB_FIREBALL;
}

/* One value along the ground, and one upwards. */
typedef struct nkb_pair {
    double horizontal, vertical;
} nkb_pair;

/* How much of the victim's velocity a hit keeps. */
typedef struct nkb_friction {
    double divisor; /* the velocity is divided by this; 0 discards it */
    double inverse; /* 1 / divisor if multiplying by that gives the same bits, and otherwise 0 */
} nkb_friction;

/* "Shaping" is the optional keys that change a melee or projectile hit in the same way under every algorithm.
 * docs/dev/knockback.md has the formulas. */
typedef struct nkb_shaping {
    double facing_share;               /* `facing-share`, 0 to 1; NaN for the algorithm's own directions */
    double same_spot_x, same_spot_z;   /* `same-spot-yaw` as a unit vector; both 0 if it is not set */
    double victim_toward, victim_away; /* the `victim-sprint-` factors; 1 if not set */
    double long_range_start, long_range_loss, long_range_min; /* blocks, the fraction lost per block, the least kept */
    nkb_hit_filter long_range_hits, enchantment_hits;

    double falling_speed; /* `falling-speed`; infinite if falling changes nothing */
    double falling_extra; /* `falling-vertical-extra` */
    nkb_friction falling_friction;
    double vertical_snap; /* 0 for none */
    bool compounds;       /* `compound` */

    double projectile_vertical_limit; /* `vertical-limit` if not set */
    nkb_punch_direction punch_direction;
    nkb_pair self; /* `self-horizontal` and `self-vertical`; each NaN to treat it as anyone's projectile */
    nkb_self_direction self_direction, self_arrow_direction;
} nkb_shaping;

/* One kind of area push: a fixed part, plus a multiple of the game's own push. */
typedef struct nkb_area_push {
    nkb_pair fixed;   /* its `-horizontal` and `-vertical` keys */
    double scale;     /* its `-scale` key; if that is not set, 0 with a fixed part and 1 without */
    bool is_fixed;    /* it has a fixed part, and so replaces the victim's velocity */
    bool only_scales; /* an explosion that is the game's own, times `scale` */
} nkb_area_push;

/* All the kinds. docs/dev/explosions.md has the formulas. */
typedef struct nkb_area_pushes {
    nkb_area_push kinds[NKB_ATTACK_COUNT - NKB_FIREBALL][2]; /* [attack - NKB_FIREBALL][is_self] */
    nkb_blast_direction direction[2];                        /* [is_self] */
    double aim_height;                                       /* `explosion-aim-height`, in blocks above the feet */
    double downward;                                         /* `explosion-downward`; NaN to use the fixed vertical */
    double direct_min;                                       /* `fireball-direct-min` */
    bool adds_hit;                                           /* `explosion-hit` */
} nkb_area_pushes;

/* A feature of the game that a profile can turn on or off. */
typedef enum nkb_switch {
    NKB_AS_SERVER, /* the key is not set */
    NKB_OFF,
    NKB_ON,
} nkb_switch;

/* Plain data with no pointers: copy it freely, and share it between threads. Read it, but let only
 * nkb_profile_compile write it, because its members depend on each other. */
typedef struct nkb_profile {
    nkb_algorithm algorithm;
    unsigned covered[2];      /* [victim_is_mob]: bit n is set if the profile covers nkb_attack n */
    unsigned covered_self;    /* the same bits, for a player's own projectile or explosion */
    unsigned with_own_values; /* bit n is set if a key gives projectile n a strength */
    nkb_sprint_rule sprint_rule;
    nkb_facing_rule facing_rule;
    nkb_resistance_rule resistance_rule;
    /* Melee needs only the algorithm's basic formula, so hit_batch.h can use SIMD: there is no shaping, air value,
     * spread, separate sprint or enchantment value, exact facing, height limit or bound. */
    bool is_plain;
    bool lifts_in_air; /* an airborne victim is lifted too; under `modern`, only with `air-vertical` */
    bool is_shaped;    /* a key of `shaping`, or `sprint-memory`, is set */

    nkb_friction horizontal_friction, vertical_friction;
    double vertical_limit;
    nkb_pair first[2];    /* the first stage's strength: [victim_airborne] */
    nkb_pair extra[2];    /* the second stage's strength: [sprinting] */
    nkb_pair enchantment; /* for each Knockback level; a horizontal of NaN uses that of `extra` */
    double range_factor, max_reduction, start_range; /* the keys of `mmc`; 0 under other algorithms */

    nkb_pair spread;              /* the random change to the first stage is up to this, either way */
    nkb_pair least, most;         /* the `-min` and `-max` keys; if not set, values that never apply */
    double height_limit;          /* blocks above the attacker; infinite for none */
    double height_limit_vertical; /* the maximum upward speed above that height */

    nkb_direction_rule projectile_direction;
    nkb_pair projectiles[NKB_FIREBALL - NKB_ARROW]; /* [attack - NKB_ARROW]; each NaN to use `first` */
    nkb_pair punch;                                 /* the horizontal for each level, and the vertical once */

    double attacker_slowdown; /* multiplies the attacker's velocity after a second stage; 0 to 1 */

    /* The rest are mostly for the server's side to act on. */
    int attack_buffer; /* ticks, 0 to 9; see combat.h */
    int hit_delay;     /* for hits, the maximum of the victim's nkb_damage_timer, in ticks; -1 for the server's */
    int look_ahead;    /* the furthest that ping compensation predicts, in units of 50 ms; 0 when it is off */
    int sprint_memory; /* ticks; -1 when it is not set */
    nkb_switch bow_boost, rod_pull, attack_cooldown, sweep;
    nkb_delay_source hit_delay_from;

    /* Last, because a hit reads these only if `is_shaped` is true or it is an area push. */
    nkb_shaping shaping;
    nkb_area_pushes area;
} nkb_profile;

/* Checks the settings and fills in the profile. Returns NKB_INVALID, with `profile` unchanged, if the algorithm is
 * unknown, if nkb_key_accepts refuses one of its keys' values, or if nkb_crossed_bound finds a key. The values of
 * keys that the algorithm does not have are ignored. NKB_SERVER gives a profile that covers nothing. */
nkb_status nkb_profile_compile(const nkb_settings *settings, nkb_profile *profile);

/* True if the profile decides the knockback of this kind of hit. False for an unknown attack. For a player's own
 * projectile or explosion, use nkb_profile_covers_hit in hit.h. */
static inline bool nkb_profile_covers(const nkb_profile *profile, nkb_attack attack, bool victim_is_mob) {
    return (unsigned)attack < NKB_ATTACK_COUNT && (profile->covered[victim_is_mob] >> attack & 1);
}

/* The keys of one kind of push. NKB_KEY_COUNT for one that it does not have. */
typedef struct nkb_push_keys {
    nkb_key horizontal, vertical;
    nkb_key scale;   /* of an area push */
    nkb_key decider; /* says whether the profile or the server decides a projectile or an explosion */
} nkb_push_keys;

/* The attack's own keys, such as NKB_ARROW_HORIZONTAL and NKB_ARROWS. With `is_self`, the strengths are those of the
 * victim's own projectile or explosion. `attack` must be a projectile or an area push; this is not checked. */
nkb_push_keys nkb_push_keys_of(nkb_attack attack, bool is_self);

/* Two of those, for anyone's push. */
nkb_key nkb_horizontal_key_of(nkb_attack attack);
nkb_key nkb_decider_key_of(nkb_attack attack);

/* Static text: "player", "mob", "iron_golem", "arrow", and so on. NULL for an unknown attack. */
const char *nkb_attack_name(nkb_attack attack);

#endif
