#ifndef NKB_STOCK_H
#define NKB_STOCK_H

#include "nkb/profile.h"

/* The game's own formula, for nkb_run_course: what the defaults of `vanilla` or `modern` compile to. */
const nkb_profile *nkb_stock_profile(bool is_modern);

#endif
