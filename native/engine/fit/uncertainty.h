/* What the rows leave open, and which hits would settle it. */
#ifndef NKB_FIT_UNCERTAINTY_H
#define NKB_FIT_UNCERTAINTY_H

#include "round_values.h"

nkb_fit_advice nkb_tell_apart(const nkb_settings *one, const nkb_settings *other);

/* Fills in the doubts about result->settings. `matched` is a sample of `all`. */
void nkb_find_uncertainty(nkb_workspace *work, const nkb_goal *matched, nkb_rows all, nkb_fit_result *result);

#endif
