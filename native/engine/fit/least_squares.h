/* Moves keys to the nearest local minimum of an objective's cost. */
#ifndef NKB_FIT_LEAST_SQUARES_H
#define NKB_FIT_LEAST_SQUARES_H

#include "workspace.h"

/* Each of `keys` must be set to a number. */
void nkb_least_squares(nkb_workspace *work, const nkb_objective *objective, nkb_keys keys, nkb_settings *settings);

#endif
