/* A profile's keys, as an admin writes them. docs/configuration.md says what each does. */
#ifndef NKB_SETTINGS_H
#define NKB_SETTINGS_H

#include <math.h>
#include <stdbool.h>

typedef enum nkb_algorithm {
    NKB_VANILLA,
    NKB_MMC,
    NKB_MODERN,
    NKB_SERVER, /* Leaves hits alone, and so has no keys and no result. */
    NKB_ALGORITHM_COUNT,
} nkb_algorithm;

/* A key for the horizontal is followed by its partner for the vertical, where it has one. */
typedef enum nkb_key {
    NKB_HORIZONTAL,
    NKB_VERTICAL,
    NKB_TOTAL_HORIZONTAL,
    NKB_TOTAL_VERTICAL,
    NKB_IDLE_REDUCTION,
    NKB_RANGE_FACTOR,
    NKB_MAX_REDUCTION,
    NKB_START_RANGE,
    NKB_HORIZONTAL_EXTRA,
    NKB_VERTICAL_EXTRA,
    NKB_VERTICAL_LIMIT,
    NKB_FRICTION,
    NKB_FRICTION_HORIZONTAL,
    NKB_FRICTION_VERTICAL,
    NKB_ATTACK_BUFFER,
    NKB_ATTACKER_SLOWDOWN,
    NKB_HIT_DELAY,

    NKB_AIR_HORIZONTAL,
    NKB_AIR_VERTICAL,
    NKB_HORIZONTAL_SPREAD,
    NKB_VERTICAL_SPREAD,
    NKB_SPRINT_RULE,
    NKB_SPRINT_HORIZONTAL,
    NKB_SPRINT_VERTICAL,
    NKB_ENCHANTMENT_HORIZONTAL,
    NKB_ENCHANTMENT_VERTICAL,
    NKB_FACING,

    NKB_RESISTANCE,
    NKB_HEIGHT_LIMIT,
    NKB_HEIGHT_LIMIT_VERTICAL,
    NKB_HORIZONTAL_MIN,
    NKB_VERTICAL_MIN,
    NKB_HORIZONTAL_MAX,
    NKB_VERTICAL_MAX,

    NKB_MOB_ATTACKERS,
    NKB_MOB_VICTIMS,
    NKB_PROJECTILES,
    NKB_PROJECTILE_DIRECTION,
    NKB_PROJECTILE_HORIZONTAL,
    NKB_PROJECTILE_VERTICAL,
    NKB_ARROW_HORIZONTAL, /* these ten are in the order of nkb_attack */
    NKB_ARROW_VERTICAL,
    NKB_SNOWBALL_HORIZONTAL,
    NKB_SNOWBALL_VERTICAL,
    NKB_EGG_HORIZONTAL,
    NKB_EGG_VERTICAL,
    NKB_PEARL_HORIZONTAL,
    NKB_PEARL_VERTICAL,
    NKB_ROD_HORIZONTAL,
    NKB_ROD_VERTICAL,
    NKB_PUNCH_HORIZONTAL,
    NKB_PUNCH_VERTICAL,

    NKB_PING_COMPENSATION,
    NKB_PING_LIMIT,

    NKB_FACING_SHARE,
    NKB_SAME_SPOT_YAW,
    NKB_SPRINT_MEMORY,
    NKB_ENCHANTMENT_HITS,
    NKB_VICTIM_SPRINT_TOWARD,
    NKB_VICTIM_SPRINT_AWAY,
    NKB_LONG_RANGE_START,
    NKB_LONG_RANGE_LOSS,
    NKB_LONG_RANGE_MIN,
    NKB_LONG_RANGE_HITS,
    NKB_FALLING_SPEED,
    NKB_FALLING_VERTICAL_EXTRA,
    NKB_FALLING_FRICTION,
    NKB_VERTICAL_SNAP,
    NKB_COMPOUND,

    NKB_PROJECTILE_VERTICAL_LIMIT,
    NKB_PUNCH_DIRECTION,
    NKB_SELF_HORIZONTAL,
    NKB_SELF_VERTICAL,
    NKB_SELF_DIRECTION,
    NKB_SELF_ARROW_DIRECTION,

    NKB_ARROWS, /* these ten are in the order of nkb_attack */
    NKB_SNOWBALLS,
    NKB_EGGS,
    NKB_PEARLS,
    NKB_RODS,
    NKB_FIREBALLS,
    NKB_TNT_BLASTS,
    NKB_CRYSTALS,
    NKB_WIND_CHARGES,
    NKB_EXPLOSIONS,

    NKB_FIREBALL_HORIZONTAL, /* three for each kind, in the order of nkb_attack */
    NKB_FIREBALL_VERTICAL,
    NKB_FIREBALL_SCALE,
    NKB_TNT_HORIZONTAL,
    NKB_TNT_VERTICAL,
    NKB_TNT_SCALE,
    NKB_CRYSTAL_HORIZONTAL,
    NKB_CRYSTAL_VERTICAL,
    NKB_CRYSTAL_SCALE,
    NKB_WIND_CHARGE_HORIZONTAL,
    NKB_WIND_CHARGE_VERTICAL,
    NKB_WIND_CHARGE_SCALE,
    NKB_EXPLOSION_HORIZONTAL,
    NKB_EXPLOSION_VERTICAL,
    NKB_EXPLOSION_SCALE,
    NKB_SWEEP_HORIZONTAL,
    NKB_SWEEP_VERTICAL,
    NKB_SWEEP_SCALE,
    NKB_MACE_WAVE_HORIZONTAL,
    NKB_MACE_WAVE_VERTICAL,
    NKB_MACE_WAVE_SCALE,
    NKB_SELF_EXPLOSION_HORIZONTAL,
    NKB_SELF_EXPLOSION_VERTICAL,
    NKB_SELF_EXPLOSION_SCALE,
    NKB_SELF_EXPLOSION_DIRECTION,
    NKB_EXPLOSION_DIRECTION,
    NKB_EXPLOSION_AIM_HEIGHT,
    NKB_EXPLOSION_DOWNWARD,
    NKB_EXPLOSION_HIT,
    NKB_FIREBALL_DIRECT_MIN,

    NKB_BOW_BOOST,
    NKB_ROD_PULL,
    NKB_ATTACK_COOLDOWN,
    NKB_SWEEP_ATTACKS,
    NKB_KEY_COUNT,
} nkb_key;

/* The values of the keys that take a word. */

typedef enum nkb_sprint_rule {
    NKB_W_TAP,
    NKB_EVERY_HIT,
} nkb_sprint_rule;

typedef enum nkb_facing_rule {
    NKB_BY_SINE_TABLE,
    NKB_BY_EXACT_SINE,
} nkb_facing_rule;

typedef enum nkb_resistance_rule {
    NKB_RESIST_AS_GAME,
    NKB_RESIST_NEVER,
    NKB_RESIST_HORIZONTALLY,
    NKB_RESIST_ALL_AXES,
} nkb_resistance_rule;

typedef enum nkb_decider {
    NKB_BY_SERVER,
    NKB_BY_PROFILE,
} nkb_decider;

typedef enum nkb_direction_rule {
    NKB_FROM_SHOOTER,
    NKB_ALONG_FLIGHT,
    NKB_FROM_IMPACT,
} nkb_direction_rule;

typedef enum nkb_hit_filter {
    NKB_ALL_HITS,
    NKB_SPRINT_HITS,
} nkb_hit_filter;

typedef enum nkb_punch_direction {
    NKB_PUNCH_ALONG_FLIGHT,
    NKB_PUNCH_ALONG_PUSH,
} nkb_punch_direction;

typedef enum nkb_self_direction {
    NKB_SELF_FACING,
    NKB_SELF_HALF_FACING,
    NKB_SELF_FLIGHT,
    NKB_SELF_IMPACT,
    NKB_SELF_AS_OTHERS, /* the key is not set */
} nkb_self_direction;

/* Where an explosion's fixed push points. The line runs from the explosion to the victim. */
typedef enum nkb_blast_direction {
    NKB_BLAST_LEVEL,  /* all of the horizontal, and all of the vertical */
    NKB_BLAST_TILTED, /* the line's share of the horizontal, and all of the vertical */
    NKB_BLAST_RADIAL, /* the line's share of both */
    NKB_BLAST_FACING, /* as level, but the way that the victim faces */
} nkb_blast_direction;

typedef struct nkb_key_info {
    const char *name;
    double minimum, maximum;
    unsigned algorithms; /* a bit for each that has the key */
    bool allows_zero;    /* although it lies below the minimum */
    bool is_whole;
    double defaults[NKB_SERVER]; /* by algorithm */
    const char *unset;           /* what holds without a value; NULL where the key always has one */
    const char *const *choices;  /* ends in NULL; NULL for a number */
    const char *alias;           /* NULL for none */
} nkb_key_info;

/* Start from nkb_settings_default. NaN leaves a key unset, and a word is its index among the choices. */
typedef struct nkb_settings {
    nkb_algorithm algorithm;
    double values[NKB_KEY_COUNT];
} nkb_settings;

static inline bool nkb_is_same_value(double a, double b) {
    return a == b || (isnan(a) && isnan(b));
}

/* Both return NULL for a value outside the enumeration. */
const char *nkb_algorithm_name(nkb_algorithm algorithm);
const nkb_key_info *nkb_key_describe(nkb_key key);

bool nkb_algorithm_has_key(nkb_algorithm algorithm, nkb_key key);
bool nkb_key_accepts(nkb_key key, double value);

nkb_settings nkb_settings_default(nkb_algorithm algorithm);

/* The key itself if the algorithm has it, else the one that does its job there, else NKB_KEY_COUNT. */
nkb_key nkb_key_under(nkb_algorithm algorithm, nkb_key key);

/* A lower bound that lies above its upper one, or NKB_KEY_COUNT. The upper one is nkb_upper_bound_of it. */
nkb_key nkb_crossed_bound(const nkb_settings *settings);
nkb_key nkb_upper_bound_of(nkb_key lower);

#endif
