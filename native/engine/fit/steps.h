/* The steps of a fit, which solver.c runs, and what they share. */
#ifndef NKB_FIT_STEPS_H
#define NKB_FIT_STEPS_H

#include "nkb/fit.h"

/* keys.c: the keys as the fit's unknowns: sets of them, and the coordinates in which they move. */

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

/* residuals.c: how far a profile is from the observed packets. A row is one observation. All errors are in packet
 * units. */

/* A row with a larger error is an outlier, or a miss: a fork's different rounding cannot explain it. */
#define NKB_OUTLIER_ERROR 1.5
/* As a tolerance, this narrows a packet's interval to its middle. */
#define NKB_INTERVAL_MIDDLE (-0.5)

enum {
    NKB_MAX_SAMPLED = 1200,
    NKB_MAX_PICKED = 48,
};

typedef struct nkb_rows {
    nkb_observation *items;
    size_t count;
} nkb_rows;

typedef struct nkb_axes {
    double at[3];
} nkb_axes;

typedef enum nkb_loss {
    NKB_SQUARED_LOSS,
    NKB_ABSOLUTE_LOSS,
    NKB_BOUNDED_LOSS, /* below 1 however wrong a row is, so that outliers have little weight */
} nkb_loss;

/* What a fit minimises. */
typedef struct nkb_objective {
    nkb_rows rows; /* NKB_MAX_SAMPLED at most */
    nkb_loss loss;
    double tolerance; /* widens the interval of velocities that give each packet */
    bool ignores_vertical;
    double max_squared_error; /* the largest sum at which rounded rows count as matched; 0 for no limit */
} nkb_objective;

/* The engine's velocity, neither clamped nor truncated. For a rounded row it is moved toward the packet. */
nkb_axes nkb_fit_predict(const nkb_profile *profile, const nkb_observation *row);

/* How far each axis lies above or below the velocities that give the row's packet. */
nkb_axes nkb_fit_residual(const nkb_objective *objective, const nkb_observation *row, nkb_axes predicted);

/* The largest residual of the three axes. */
double nkb_fit_row_error(const nkb_objective *objective, const nkb_profile *profile, const nkb_observation *row);

/* The row's weight in least squares: the loss's derivative at a squared residual, up to a constant factor. */
double nkb_fit_weight(nkb_loss loss, double squared);

double nkb_fit_row_cost(const nkb_objective *objective, const nkb_profile *profile, const nkb_observation *row);

/* Infinite for settings that do not compile. */
double nkb_fit_cost(const nkb_objective *objective, const nkb_settings *settings);

/* Counts the rows whose error is above `max_error`: all of them, for settings that do not compile. */
size_t nkb_fit_misses(const nkb_objective *objective, const nkb_settings *settings, double max_error);

/* How many rows may be missed by settings that are still worth refining. */
size_t nkb_fit_max_misses(nkb_rows rows);

nkb_fit_errors nkb_fit_errors_of(nkb_rows rows, const nkb_settings *settings);

/* One row, as the search for a threshold sees it. */
typedef struct nkb_threshold_row {
    double measure; /* what the threshold is compared with */
    double gain;    /* the cost saved when the rule does not apply to this row */
} nkb_threshold_row;

/* Too large for the stack. */
typedef struct nkb_workspace {
    uint64_t random;
    uint64_t hits_computed; /* by least squares so far; the search's budget is counted in these */
    size_t key_count;       /* that least squares is moving; the next arrays are in step with `keys` */
    nkb_key keys[NKB_FIT_KEY_COUNT];
    nkb_profile perturbed[NKB_FIT_KEY_COUNT]; /* for finite differences */
    double deltas[NKB_FIT_KEY_COUNT], gradient[NKB_FIT_KEY_COUNT];
    double normal[NKB_FIT_KEY_COUNT][NKB_FIT_KEY_COUNT];        /* the normal equations' lower triangle */
    double augmented[NKB_FIT_KEY_COUNT][NKB_FIT_KEY_COUNT + 1]; /* for Gauss-Jordan elimination */
    nkb_threshold_row threshold_rows[NKB_MAX_SAMPLED];
    nkb_observation picked[NKB_MAX_PICKED], matched[NKB_MAX_SAMPLED];
} nkb_workspace;

/* Inlined, a step's large frame would stay on the stack while the others run. */
#define NKB_FIT_STEP __attribute__((noinline))

/* least_squares.c */

/* Moves keys to the nearest local minimum of the objective's cost. Each of them must be set to a number. */
void nkb_least_squares(nkb_workspace *work, const nkb_objective *objective, nkb_keys keys, nkb_settings *settings);

/* matching.c */

/* `count` rows, from 2 to NKB_MAX_PICKED. Up to half are rows whose error under `settings` exceeds `max_error`, and
 * these come first. The result is valid until the next call. */
nkb_rows nkb_pick_rows(nkb_workspace *work, const nkb_objective *objective, const nkb_settings *settings,
                       double max_error, size_t count);

/* In packet units. Covers the rounding of the game's floats. */
#define NKB_FLOAT_ERROR 0.01

/* Selects the rows that the settings nearly match, and finds the smallest tolerance at which some settings match them
 * all. Moves `settings` there. The rows are valid until the next call. */
NKB_FIT_STEP nkb_objective nkb_matched_rows(nkb_workspace *work, nkb_rows rows, nkb_settings *settings);

bool nkb_matches_all(const nkb_objective *matched, const nkb_settings *settings);

/* Moves `keys` until every row is matched: from their values, then from `restarts` random ones. On failure the settings
 * do not change. */
bool nkb_match_all(nkb_workspace *work, const nkb_objective *matched, nkb_keys keys, int restarts,
                   nkb_settings *settings);

/* search.c */

/* An optional key must explain more than this many rows that nothing else does. */
#define NKB_KEY_PENALTY 2

/* Improves the settings of each algorithm. One that is far behind the best is given up early. */
NKB_FIT_STEP void nkb_search(nkb_workspace *work, nkb_rows rows, nkb_settings candidates[NKB_SERVER]);

/* round_values.c */

/* Resets each key whose default also matches, and gives the others the fewest decimals that do. */
NKB_FIT_STEP void nkb_round_values(nkb_workspace *work, const nkb_objective *matched, nkb_settings *settings);

/* uncertainty.c */

/* The first of some typical hits on which the two settings disagree. */
nkb_fit_advice nkb_distinguishing_hits(const nkb_settings *one, const nkb_settings *other);

/* Fills in result->doubts for result->settings. `matched` is a sample of `all`. */
NKB_FIT_STEP void nkb_find_uncertainty(nkb_workspace *work, const nkb_objective *matched, nkb_rows all,
                                       nkb_fit_result *result);

#endif
