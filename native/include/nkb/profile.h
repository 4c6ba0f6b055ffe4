/* Settings in the form that a hit uses. */
#ifndef NKB_PROFILE_H
#define NKB_PROFILE_H

#include "nkb/settings.h"
#include "nkb/status.h"

typedef enum nkb_attack {
    NKB_PLAYER_MELEE,
    NKB_MOB_MELEE,
    NKB_GOLEM_MELEE, /* an iron golem, which also throws its victim up */
    NKB_ARROW,
    NKB_SNOWBALL,
    NKB_EGG,
    NKB_PEARL,
    NKB_ROD,
    NKB_FIREBALL,
    NKB_TNT, /* also in a minecart */
    NKB_CRYSTAL,
    NKB_WIND_CHARGE,
    NKB_OTHER_EXPLOSION, /* a creeper, a bed, a plugin's */
    NKB_SWEEP,           /* on a player beside the one who was hit */
    NKB_MACE_WAVE,       /* likewise */
    NKB_ATTACK_COUNT,
} nkb_attack;

static inline bool nkb_is_projectile(nkb_attack attack) {
    return attack >= NKB_ARROW && attack <= NKB_ROD;
}

static inline bool nkb_is_explosion(nkb_attack attack) {
    return attack >= NKB_FIREBALL && attack <= NKB_OTHER_EXPLOSION;
}

/* An explosion, a sweep or a mace's wave: it pushes everyone who is near. */
static inline bool nkb_is_area_push(nkb_attack attack) {
    return attack >= NKB_FIREBALL;
}

typedef struct nkb_pair {
    double horizontal, vertical;
} nkb_pair;

typedef struct nkb_friction {
    double divisor;
    double inverse; /* 0 unless multiplying by it gives the same bits as dividing */
} nkb_friction;

/* The keys that bend a melee or projectile hit away from its algorithm. docs/knockback.md has the formulas. */
typedef struct nkb_shaping {
    double facing_share;             /* NaN for the algorithm's own directions */
    double same_spot_x, same_spot_z; /* a unit vector, or both 0 */
    double victim_toward, victim_away;
    double long_range_start, long_range_loss, long_range_min;
    nkb_hit_filter long_range_hits, enchantment_hits;

    double falling_speed; /* infinite where falling changes nothing */
    double falling_extra;
    nkb_friction falling_friction;
    double vertical_snap;
    bool compounds;

    double projectile_vertical_limit;
    nkb_punch_direction punch_direction;
    nkb_pair self; /* NaN for the projectile's own */
    nkb_self_direction self_direction, self_arrow_direction;
} nkb_shaping;

/* One kind of area push: a fixed part, and a share of the game's own push. */
typedef struct nkb_area_push {
    nkb_pair fixed;
    double scale;
    bool is_fixed; /* it has a fixed part, and so replaces the victim's velocity */
} nkb_area_push;

typedef struct nkb_area_pushes {
    nkb_area_push kinds[NKB_ATTACK_COUNT - NKB_FIREBALL][2]; /* by whether it is the victim's own */
    nkb_blast_direction direction[2];                        /* likewise */
    double aim_height;
    double downward; /* NaN for the vertical */
    double direct_min;
    bool adds_hit;
} nkb_area_pushes;

/* A feature of the game that a profile can turn on or off. */
typedef enum nkb_switch {
    NKB_AS_SERVER,
    NKB_OFF,
    NKB_ON,
} nkb_switch;

/* Plain data: copy it, and share it between threads. Only nkb_profile_compile fills it. */
typedef struct nkb_profile {
    nkb_algorithm algorithm;
    unsigned covered[2];      /* by whether the victim is a mob: a bit for each attack that is not left to the server */
    unsigned covered_self;    /* the same, for a player's own projectile or explosion */
    unsigned with_own_values; /* a bit for each projectile that a key gives a strength */
    nkb_sprint_rule sprint_rule;
    nkb_facing_rule facing_rule;
    nkb_resistance_rule resistance_rule;
    bool is_plain; /* sets no key of the air, the spread, sprinting, the enchantment, the facing, the height or the
                      bounds */
    bool lifts_in_air;
    bool is_shaped; /* sets a key of `shaping` */

    nkb_friction horizontal_friction, vertical_friction;
    double vertical_limit;
    nkb_pair first[2];    /* by whether the victim is in the air */
    nkb_pair extra[2];    /* by whether the attacker sprints */
    nkb_pair enchantment; /* the horizontal is NaN to follow `extra` */
    double range_factor, max_reduction, start_range;

    nkb_pair spread, least, most;
    double height_limit, height_limit_vertical;

    nkb_direction_rule projectile_direction;
    nkb_pair projectiles[NKB_FIREBALL - NKB_ARROW]; /* NaN to follow `first` */
    nkb_pair punch;

    double attacker_slowdown;
    int attack_buffer;
    int hit_delay;     /* -1 to leave it alone */
    int look_ahead;    /* the most ticks that ping compensation predicts; 0 when it is off */
    int sprint_memory; /* ticks; -1 when it is not set */
    nkb_switch bow_boost, rod_pull, attack_cooldown, sweep;

    /* A hit reads these only if the profile is shaped, or the hit is an area push. They stay last. */
    nkb_shaping shaping;
    nkb_area_pushes area;
} nkb_profile;

/* NKB_INVALID if one of the algorithm's keys is out of range, or bounds cross. Other keys are not read. */
nkb_status nkb_profile_compile(const nkb_settings *settings, nkb_profile *profile);

static inline bool nkb_profile_covers(const nkb_profile *profile, nkb_attack attack, bool victim_is_mob) {
    return (unsigned)attack < NKB_ATTACK_COUNT && (profile->covered[victim_is_mob] >> attack & 1);
}

/* The first of a projectile's two keys, or of an area push's three: the horizontal, the vertical, then the scale. */
nkb_key nkb_horizontal_key_of(nkb_attack attack);

/* The key that gives this one kind of projectile or explosion to the profile or to the server. */
nkb_key nkb_decider_key_of(nkb_attack attack);

/* "player", "mob", "iron_golem", "arrow", and so on. NULL outside the enumeration. */
const char *nkb_attack_name(nkb_attack attack);

#endif
