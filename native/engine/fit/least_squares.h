/* Moves keys downhill to the nearest minimum of a goal's cost. */
#ifndef NKB_FIT_MIN_SQUARES_H
#define NKB_FIT_MIN_SQUARES_H

#include "keys.h"
#include "rows.h"

typedef struct nkb_cut {
    double measure;
    double gain; /* in cost, when the rule leaves this row alone */
} nkb_cut;

/* What is too large for a server thread's stack. */
typedef struct nkb_workspace {
    uint64_t random;
    uint64_t spent; /* by descents so far, in hits computed */
    nkb_profile nudged[NKB_FIT_KEY_COUNT];
    double normal[NKB_FIT_KEY_COUNT][NKB_FIT_KEY_COUNT], reduced[NKB_FIT_KEY_COUNT][NKB_FIT_KEY_COUNT + 1];
    nkb_cut cuts[NKB_MAX_SAMPLED];
    nkb_observation picked[NKB_MAX_PICKED], matched[NKB_MAX_SAMPLED];
} nkb_workspace;

/* `keys` must be set to numbers. */
void nkb_least_squares(nkb_workspace *work, const nkb_goal *goal, nkb_keys keys, nkb_settings *settings);

/* Rows to try a guess on, of which up to half are those whose gap under `settings` exceeds `gap`. These come first.
 * They last until the next pick. */
nkb_rows nkb_pick_rows(nkb_workspace *work, const nkb_goal *goal, const nkb_settings *settings, double gap,
                       size_t count);

#endif
