/* The keys as unknowns: which are fitted, and how their values move. */
#ifndef NKB_FIT_KEYS_H
#define NKB_FIT_KEYS_H

#include "nkb/fit.h"

/* The keys from here on are not fitted. */
#define NKB_FIT_KEY_COUNT NKB_PING_COMPENSATION

/* A bit for each key that is. */
typedef uint64_t nkb_keys;
_Static_assert(NKB_FIT_KEY_COUNT <= 64, "nkb_keys has a bit for each key");

#define NKB_KEY(key) ((nkb_keys)1 << (key))

static inline nkb_key nkb_first_key(nkb_keys keys) {
    return (nkb_key)__builtin_ctzll(keys);
}

static inline int nkb_count_keys(nkb_keys keys) {
    return __builtin_popcountll(keys);
}

/* Those that move a hit along the ground, and those that move it upwards. A few do both. */
nkb_keys nkb_horizontal_keys(nkb_algorithm algorithm);
nkb_keys nkb_vertical_keys(nkb_algorithm algorithm);

/* The algorithm's own formula. Every other fitted key is optional, and has to earn its place. */
nkb_keys nkb_plain_keys(nkb_algorithm algorithm);

nkb_keys nkb_changed_keys(const nkb_settings *settings);
nkb_keys nkb_optional_keys_in(const nkb_settings *settings);

/* The plain keys, and the optional ones that are set to a number. */
nkb_keys nkb_numbers_in(const nkb_settings *settings);

void nkb_reset_key(nkb_settings *settings, nkb_key key);

/* A threshold switches a rule on for the hits whose measure exceeds it, and so has no slope. */
bool nkb_is_threshold(nkb_key key);
double nkb_threshold_measure(nkb_key key, const nkb_hit *hit);

/* A key's coordinate is what a velocity is linear in: the value, or the inverse of a friction. */
double nkb_coordinate_of(nkb_key key, double value);

/* The nearest value that the key accepts. */
double nkb_value_at(nkb_key key, double coordinate);

/* A value to search from, at times one that the row suggests. */
double nkb_draw_value(nkb_algorithm algorithm, nkb_key key, const nkb_observation *row, uint64_t *random);

#endif
