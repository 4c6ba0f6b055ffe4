/* Which keys the rows do not determine. */
#ifndef NKB_FIT_UNCERTAINTY_H
#define NKB_FIT_UNCERTAINTY_H

#include "workspace.h"

/* Fills in result->doubts for result->settings. `matched` is a sample of `all`. */
void nkb_find_uncertainty(nkb_workspace *work, const nkb_objective *matched, nkb_rows all, nkb_fit_result *result);

#endif
