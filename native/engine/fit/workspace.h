/* Scratch memory for one fit. It is too large for a server thread's stack. */
#ifndef NKB_FIT_WORKSPACE_H
#define NKB_FIT_WORKSPACE_H

#include "keys.h"
#include "residuals.h"

/* One row, as the search for a threshold sees it. */
typedef struct nkb_threshold_row {
    double measure; /* what the threshold is compared with */
    double gain;    /* the cost saved when the rule does not apply to this row */
} nkb_threshold_row;

typedef struct nkb_workspace {
    uint64_t random;
    uint64_t hits_computed;                   /* by least squares so far; the search's budget is counted in these */
    nkb_profile perturbed[NKB_FIT_KEY_COUNT]; /* one for each key, for finite differences */
    double normal[NKB_FIT_KEY_COUNT][NKB_FIT_KEY_COUNT];        /* the normal equations' lower triangle */
    double augmented[NKB_FIT_KEY_COUNT][NKB_FIT_KEY_COUNT + 1]; /* for Gauss-Jordan elimination */
    nkb_threshold_row threshold_rows[NKB_MAX_SAMPLED];
    nkb_observation picked[NKB_MAX_PICKED], matched[NKB_MAX_SAMPLED];
} nkb_workspace;

#endif
