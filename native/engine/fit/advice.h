/* Which hits to record next. */
#ifndef NKB_FIT_ADVICE_H
#define NKB_FIT_ADVICE_H

#include "nkb/fit.h"

/* The first of some typical hits on which the two settings disagree. */
nkb_fit_advice nkb_distinguishing_hits(const nkb_settings *one, const nkb_settings *other);

#endif
