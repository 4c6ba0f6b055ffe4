/* The keys as the fit's unknowns: sets of them, and the coordinates in which they move. */
#ifndef NKB_FIT_KEYS_H
#define NKB_FIT_KEYS_H

#include "nkb/fit.h"

/* A set of fitted keys, one bit for each. The compiler refuses to list a key that has no bit. */
typedef uint64_t nkb_keys;
#define NKB_FIT_KEY_COUNT 64

#define NKB_KEY(key) ((nkb_keys)1 << (key))

static inline nkb_key nkb_first_key(nkb_keys keys) {
    return (nkb_key)__builtin_ctzll(keys);
}

static inline int nkb_count_keys(nkb_keys keys) {
    return __builtin_popcountll(keys);
}

/* The keys that change the horizontal velocity, and those that change the vertical. A few are in both. */
nkb_keys nkb_horizontal_keys(nkb_algorithm algorithm);
nkb_keys nkb_vertical_keys(nkb_algorithm algorithm);

/* The keys of the algorithm's formula. Every other fitted key is optional, and is set only if it explains more rows. */
nkb_keys nkb_formula_keys(nkb_algorithm algorithm);

nkb_keys nkb_changed_keys(const nkb_settings *settings);
nkb_keys nkb_optional_keys_in(const nkb_settings *settings);

/* The formula's keys, and the optional ones that are set to a number. */
nkb_keys nkb_numeric_keys_in(const nkb_settings *settings);

void nkb_reset_key(nkb_settings *settings, nkb_key key);

/* A threshold switches a rule on for the hits whose measure (distance or height) exceeds it. It has no gradient. */
bool nkb_is_threshold(nkb_key key);
double nkb_threshold_measure(nkb_key key, const nkb_hit *hit);

/* A key's coordinate is what a velocity is linear in: the value, or the inverse of a friction. */
double nkb_coordinate_of(nkb_key key, double value);

/* The nearest value that the key accepts. */
double nkb_value_at(nkb_key key, double coordinate);

/* A random value to search from. Some draws take the value that `row` suggests. */
double nkb_draw_value(nkb_algorithm algorithm, nkb_key key, const nkb_observation *row, uint64_t *random);

#endif
