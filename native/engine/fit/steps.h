/* The steps of a fit, which solver.c runs, and the scratch memory that they share. */
#ifndef NKB_FIT_STEPS_H
#define NKB_FIT_STEPS_H

#include "keys.h"
#include "residuals.h"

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
