/* A profile's keys, and their compiled form. docs/configuration.md says what each key does. */
#ifndef NKB_PROFILE_H
#define NKB_PROFILE_H

#include <stdbool.h>

#include "nkb/status.h"

typedef enum nkb_algorithm {
    NKB_VANILLA,
    NKB_MMC,
    NKB_SERVER, /* Leaves hits alone, and so has no keys and no result. */
    NKB_ALGORITHM_COUNT,
} nkb_algorithm;

typedef enum nkb_key {
    NKB_HORIZONTAL,
    NKB_VERTICAL,
    NKB_HORIZONTAL_EXTRA,
    NKB_TOTAL_HORIZONTAL,
    NKB_TOTAL_VERTICAL,
    NKB_IDLE_REDUCTION,
    NKB_RANGE_FACTOR,
    NKB_MAX_REDUCTION,
    NKB_START_RANGE,
    NKB_VERTICAL_EXTRA,
    NKB_VERTICAL_LIMIT,
    NKB_FRICTION,
    NKB_ATTACK_BUFFER,
    NKB_ATTACKER_SLOWDOWN,
    NKB_KEY_COUNT,
} nkb_key;

typedef struct nkb_key_info {
    const char *name;
    const char *alias; /* NULL for none */
    double minimum, maximum;
    bool allows_zero; /* although it lies below the minimum */
    bool is_whole;
    double defaults[NKB_SERVER]; /* by algorithm; NaN where the key is not that algorithm's */
} nkb_key_info;

/* The values as an admin writes them. Start from nkb_settings_default. */
typedef struct nkb_settings {
    nkb_algorithm algorithm;
    double values[NKB_KEY_COUNT];
} nkb_settings;

/* Settings in the form that a hit uses. Plain data: copy it, and share it between threads. */
typedef struct nkb_profile {
    nkb_algorithm algorithm;
    int attack_buffer;
    double horizontal, vertical;
    double horizontal_extra, vertical_extra;
    double vertical_limit;
    double friction;
    double friction_inverse; /* 0 unless multiplying by it gives the same bits as dividing by the friction */
    double range_factor, max_reduction, start_range;
    double attacker_slowdown;
} nkb_profile;

/* Both return NULL for a value outside the enumeration. */
const char *nkb_algorithm_name(nkb_algorithm algorithm);
const nkb_key_info *nkb_key_describe(nkb_key key);

bool nkb_algorithm_has_key(nkb_algorithm algorithm, nkb_key key);
bool nkb_key_accepts(nkb_key key, double value);

nkb_settings nkb_settings_default(nkb_algorithm algorithm);

/* NKB_INVALID if one of the algorithm's keys is out of range. Other keys are not read. */
nkb_status nkb_profile_compile(const nkb_settings *settings, nkb_profile *profile);

#endif
