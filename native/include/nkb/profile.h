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
    NKB_ATTACK_COUNT,
} nkb_attack;

typedef struct nkb_pair {
    double horizontal, vertical;
} nkb_pair;

typedef struct nkb_friction {
    double divisor;
    double inverse; /* 0 unless multiplying by it gives the same bits as dividing */
} nkb_friction;

/* Plain data: copy it, and share it between threads. Only nkb_profile_compile fills it. */
typedef struct nkb_profile {
    nkb_algorithm algorithm;
    unsigned covered[2];      /* by whether the victim is a mob: a bit for each attack that is not left to the server */
    unsigned with_own_values; /* a bit for each projectile that a key gives a strength */
    nkb_sprint_rule sprint_rule;
    nkb_facing_rule facing_rule;
    nkb_resistance_rule resistance_rule;
    bool is_plain; /* sets no key of the air, the spread, sprinting, the enchantment, the facing, the height or the
                      bounds */
    bool lifts_in_air;

    nkb_friction horizontal_friction, vertical_friction;
    double vertical_limit;
    nkb_pair first[2];    /* by whether the victim is in the air */
    nkb_pair extra[2];    /* by whether the attacker sprints */
    nkb_pair enchantment; /* the horizontal is NaN to follow `extra` */
    double range_factor, max_reduction, start_range;

    nkb_pair spread, least, most;
    double height_limit, height_limit_vertical;

    nkb_direction_rule projectile_direction;
    nkb_pair projectiles[NKB_ATTACK_COUNT - NKB_ARROW]; /* NaN to follow `first` */
    nkb_pair punch;

    double attacker_slowdown;
    int attack_buffer;
    int hit_delay;  /* -1 to leave it alone */
    int look_ahead; /* the most ticks that ping compensation predicts; 0 when it is off */
} nkb_profile;

/* NKB_INVALID if one of the algorithm's keys is out of range, or bounds cross. Other keys are not read. */
nkb_status nkb_profile_compile(const nkb_settings *settings, nkb_profile *profile);

static inline bool nkb_profile_covers(const nkb_profile *profile, nkb_attack attack, bool victim_is_mob) {
    return (unsigned)attack < NKB_ATTACK_COUNT && (profile->covered[victim_is_mob] >> attack & 1);
}

/* "player", "mob", "iron_golem", "arrow", and so on. NULL outside the enumeration. */
const char *nkb_attack_name(nkb_attack attack);

#endif
