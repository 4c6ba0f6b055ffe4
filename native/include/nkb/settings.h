/* A profile's keys and values, as an admin writes them in knockback.yml. docs/configuration.md says what each key
 * does, and nkb_key_describe gives its range and defaults. Compile the settings with profile.h to use them.
 *
 *     nkb_settings settings = nkb_settings_default(NKB_MMC);
 *     settings.values[NKB_TOTAL_HORIZONTAL] = 0.9;     // a number
 *     settings.values[NKB_SPRINT_RULE] = NKB_EVERY_HIT; // a word
 *     settings.values[NKB_PING_COMPENSATION] = 1;       // 0 is off, and 1 is on
 *     settings.values[NKB_HIT_DELAY] = NAN;             // not set
 *
 * No call here allocates, and every pointer that one returns is to static data. */
#ifndef NKB_SETTINGS_H
#define NKB_SETTINGS_H

#include <math.h>
#include <stdbool.h>

/* The formula that a profile starts from. */
typedef enum nkb_algorithm {
    NKB_VANILLA, /* the game's, in 1.8 */
    NKB_MMC,     /* a reconstruction of Minemen Club's: half away from the attacker, and half along their aim */
    NKB_MODERN,  /* the game's, from 1.9 */
    NKB_SERVER,  /* leaves hits to the server, and has no keys; also the number of algorithms that compute hits */
    NKB_ALGORITHM_COUNT,
} nkb_algorithm;

/* Each is named after its key in the file: NKB_VERTICAL_LIMIT is `vertical-limit`. Pushes and speeds are in blocks
 * per tick. Keys are listed in this order. A new one goes last, so that the others keep their numbers. */
typedef enum nkb_key {
    /* The first stage of `vanilla` and `modern`. */
    NKB_HORIZONTAL,
    NKB_VERTICAL,
    /* The formula of `mmc`. */
    NKB_TOTAL_HORIZONTAL,
    NKB_TOTAL_VERTICAL,
    NKB_IDLE_REDUCTION,
    NKB_RANGE_FACTOR,
    NKB_MAX_REDUCTION,
    NKB_START_RANGE,
    /* The second stage, the cap on the lift, and how much of the victim's velocity is kept. */
    NKB_HORIZONTAL_EXTRA,
    NKB_VERTICAL_EXTRA,
    NKB_VERTICAL_LIMIT,
    NKB_FRICTION,
    NKB_FRICTION_HORIZONTAL,
    NKB_FRICTION_VERTICAL,
    /* The attacker and the timing. The buffer and the delay are in ticks. */
    NKB_ATTACK_BUFFER,
    NKB_ATTACKER_SLOWDOWN,
    NKB_HIT_DELAY,

    /* Other strengths for some hits, a random spread, and how sprinting and facing are read. */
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

    /* Applied after both stages. The height limit is in blocks. */
    NKB_RESISTANCE,
    NKB_HEIGHT_LIMIT,
    NKB_HEIGHT_LIMIT_VERTICAL,
    NKB_HORIZONTAL_MIN,
    NKB_VERTICAL_MIN,
    NKB_HORIZONTAL_MAX,
    NKB_VERTICAL_MAX,

    /* Mobs and projectiles. */
    NKB_MOB_ATTACKERS,
    NKB_MOB_VICTIMS,
    NKB_PROJECTILES,
    NKB_PROJECTILE_DIRECTION,
    NKB_PROJECTILE_HORIZONTAL,
    NKB_PROJECTILE_VERTICAL,
    /* Two keys for each projectile, then Punch. */
    NKB_ARROW_HORIZONTAL,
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

    /* Ping compensation. The limit is in milliseconds. */
    NKB_PING_COMPENSATION,
    NKB_PING_LIMIT,

    /* Direction, sprinting, range and falling: see nkb_shaping in profile.h. */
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

    /* More for projectiles. SELF is for a victim who is hit by their own. */
    NKB_PROJECTILE_VERTICAL_LIMIT,
    NKB_PUNCH_DIRECTION,
    NKB_SELF_HORIZONTAL,
    NKB_SELF_VERTICAL,
    NKB_SELF_DIRECTION,
    NKB_SELF_ARROW_DIRECTION,

    /* An nkb_decider for each projectile and explosion. The last is for all explosions. */
    NKB_ARROWS,
    NKB_SNOWBALLS,
    NKB_EGGS,
    NKB_PEARLS,
    NKB_RODS,
    NKB_FIREBALLS,
    NKB_TNT_BLASTS, /* `tnt` */
    NKB_CRYSTALS,
    NKB_WIND_CHARGES,
    NKB_EXPLOSIONS,

    /* Three keys for each area push. The EXPLOSION ones are the fallback for all explosions. */
    NKB_FIREBALL_HORIZONTAL,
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
    /* The victim's own explosion, and how explosions aim. */
    NKB_SELF_FIREBALL_HORIZONTAL,
    NKB_SELF_FIREBALL_VERTICAL,
    NKB_SELF_FIREBALL_SCALE,
    NKB_SELF_TNT_HORIZONTAL,
    NKB_SELF_TNT_VERTICAL,
    NKB_SELF_TNT_SCALE,
    NKB_SELF_CRYSTAL_HORIZONTAL,
    NKB_SELF_CRYSTAL_VERTICAL,
    NKB_SELF_CRYSTAL_SCALE,
    NKB_SELF_WIND_CHARGE_HORIZONTAL,
    NKB_SELF_WIND_CHARGE_VERTICAL,
    NKB_SELF_WIND_CHARGE_SCALE,
    NKB_SELF_EXPLOSION_HORIZONTAL,
    NKB_SELF_EXPLOSION_VERTICAL,
    NKB_SELF_EXPLOSION_SCALE,
    NKB_SELF_EXPLOSION_DIRECTION,
    NKB_EXPLOSION_DIRECTION,
    NKB_EXPLOSION_AIM_HEIGHT,
    NKB_EXPLOSION_DOWNWARD,
    NKB_EXPLOSION_HIT,
    NKB_FIREBALL_DIRECT_MIN,

    /* Features of the game, on or off. */
    NKB_BOW_BOOST,
    NKB_ROD_PULL,
    NKB_ATTACK_COOLDOWN,
    NKB_SWEEP_ATTACKS, /* `sweep` */

    /* An nkb_delay_source. */
    NKB_HIT_DELAY_FROM,

    NKB_KEY_COUNT, /* also stands for "no key" */
} nkb_key;

/* The values of the keys that take a word. Each comment starts with the word. */

/* `sprint-rule` */
typedef enum nkb_sprint_rule {
    NKB_W_TAP,     /* w-tap: a sprint hit ends the sprint, so the attacker must start it again */
    NKB_EVERY_HIT, /* every-hit: each hit is a sprint hit while the client sprints */
} nkb_sprint_rule;

/* `hit-delay-from`: which damage makes the next hit wait. */
typedef enum nkb_delay_source {
    NKB_DELAY_FROM_ANY_DAMAGE, /* any-damage: also fire, poison and falls, as in the game */
    NKB_DELAY_FROM_HITS,       /* hits: only melee, projectiles and explosions */
} nkb_delay_source;

/* `facing`: how the second stage of `vanilla` turns a yaw into a direction. */
typedef enum nkb_facing_rule {
    NKB_BY_SINE_TABLE, /* table: the game's sine table */
    NKB_BY_EXACT_SINE, /* exact: the true sine, as plugins use */
} nkb_facing_rule;

/* `resistance`: what the victim's knockback resistance R does. */
typedef enum nkb_resistance_rule {
    NKB_RESIST_AS_GAME,      /* game: see `resistance_scales` in nkb_hit */
    NKB_RESIST_NEVER,        /* ignore: nothing */
    NKB_RESIST_HORIZONTALLY, /* scale: multiplies the horizontal velocity by 1 - R */
    NKB_RESIST_ALL_AXES,     /* scale-all: multiplies all three axes by 1 - R */
} nkb_resistance_rule;

/* Who decides a kind of hit: `mob-attackers`, `mob-victims`, `projectiles`, `arrows` and the like. */
typedef enum nkb_decider {
    NKB_BY_SERVER,  /* server */
    NKB_BY_PROFILE, /* profile */
} nkb_decider;

/* `projectile-direction` */
typedef enum nkb_direction_rule {
    NKB_FROM_SHOOTER, /* shooter: away from where they are at the impact */
    NKB_ALONG_FLIGHT, /* flight: along the projectile's velocity */
    NKB_FROM_IMPACT,  /* impact: away from the projectile's position */
} nkb_direction_rule;

/* `enchantment-hits` and `long-range-hits`: which hits the rule applies to. */
typedef enum nkb_hit_filter {
    NKB_ALL_HITS,    /* all */
    NKB_SPRINT_HITS, /* sprint */
} nkb_hit_filter;

/* `punch-direction` */
typedef enum nkb_punch_direction {
    NKB_PUNCH_ALONG_FLIGHT, /* flight: along the arrow's velocity */
    NKB_PUNCH_ALONG_PUSH,   /* push: the same way as the first stage */
} nkb_punch_direction;

/* `self-direction` and `self-arrow-direction`: where the victim's own projectile pushes them. */
typedef enum nkb_self_direction {
    NKB_SELF_FACING,      /* facing: the way that they face */
    NKB_SELF_HALF_FACING, /* half-facing: the mean of that and `same-spot-yaw` */
    NKB_SELF_FLIGHT,      /* flight: along the projectile's velocity */
    NKB_SELF_IMPACT,      /* impact: away from the projectile's position */
    NKB_SELF_AS_OTHERS,   /* only in a compiled profile, where the key is not set */
} nkb_self_direction;

/* `explosion-direction` and `self-explosion-direction`: where an explosion's fixed push points. The "line" is the
 * unit vector from the explosion to the victim. */
typedef enum nkb_blast_direction {
    NKB_BLAST_LEVEL,  /* level: the full horizontal away from the explosion, and the full vertical */
    NKB_BLAST_TILTED, /* tilted: the horizontal times the line's x and z, and the full vertical */
    NKB_BLAST_RADIAL, /* radial: the horizontal as for tilted, and the vertical times the line's y */
    NKB_BLAST_FACING, /* facing: as level, but the way that the victim faces */
} nkb_blast_direction;

typedef enum nkb_key_flag {
    NKB_IN_FORMULA = 1 << 0, /* one of the main numbers of an algorithm that has it */
    NKB_DIVISOR = 1 << 1,    /* a friction: the victim's velocity is divided by it */
    NKB_NOT_PLAIN = 1 << 2,  /* setting it clears a profile's `is_plain` */
    NKB_SHAPING = 1 << 3,    /* setting it does that too, and sets `is_shaped` */
    NKB_BOUND = 1 << 4,      /* a limit or a threshold, which changes only the hits that reach it */
} nkb_key_flag;

/* What one key means and accepts. */
typedef struct nkb_key_info {
    const char *name;            /* as in the file, such as "vertical-limit" */
    double minimum, maximum;     /* both are allowed */
    unsigned algorithms;         /* bit n is set if nkb_algorithm n has the key */
    bool allows_zero;            /* 0 is allowed too, although it is below the minimum */
    bool is_whole;               /* only whole numbers are allowed */
    double defaults[NKB_SERVER]; /* indexed by nkb_algorithm, for those that have the key; NaN for not set */
    const char *unset;           /* English text: what applies if the key is not set; NULL if it must have a value */
    const char *const *choices;  /* the words that it takes, ending with NULL; NULL if it takes a number */
    const char *alias;           /* another name that the file accepts; NULL for none */
    const char *description;     /* one line of English, for an admin */
    double practical_minimum, practical_maximum; /* the values that are worth trying, as for a slider */
    unsigned flags;                              /* of nkb_key_flag */
} nkb_key_info;

/* Plain data. Start from nkb_settings_default: with {0}, every key would be set to 0. */
typedef struct nkb_settings {
    nkb_algorithm algorithm;
    double values[NKB_KEY_COUNT]; /* indexed by nkb_key; NaN is not set, and a word is its index in `choices` */
} nkb_settings;

/* Compares two keys' values. Unlike ==, it finds two NaNs equal. */
static inline bool nkb_is_same_value(double a, double b) {
    return a == b || (isnan(a) && isnan(b));
}

/* "vanilla", "mmc", "modern" or "server". NULL for an unknown algorithm. */
const char *nkb_algorithm_name(nkb_algorithm algorithm);

/* NULL for an unknown key. */
const nkb_key_info *nkb_key_describe(nkb_key key);

/* False for NKB_SERVER, and for an unknown algorithm or key. */
bool nkb_algorithm_has_key(nkb_algorithm algorithm, nkb_key key);

/* True if the value is in the key's range, and whole if it must be. NaN is accepted only for a key that may be left
 * unset. False for an unknown key. */
bool nkb_key_accepts(nkb_key key, double value);

/* The algorithm's defaults, with NaN for each key that has none or that the algorithm does not have. */
nkb_settings nkb_settings_default(nkb_algorithm algorithm);

/* The key itself if the algorithm has it. Otherwise its counterpart there, as NKB_TOTAL_HORIZONTAL is for
 * NKB_HORIZONTAL under `mmc`. NKB_KEY_COUNT if there is neither. */
nkb_key nkb_key_under(nkb_algorithm algorithm, nkb_key key);

/* NKB_HORIZONTAL_MIN or NKB_VERTICAL_MIN, if its value is above that of its maximum. NKB_KEY_COUNT if neither is. */
nkb_key nkb_crossed_bound(const nkb_settings *settings);

/* The `-max` key for one of those two keys. */
nkb_key nkb_upper_bound_of(nkb_key lower);

#endif
