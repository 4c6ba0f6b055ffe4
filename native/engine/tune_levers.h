/* Which keys move which distance. */
#ifndef NKB_TUNE_LEVERS_H
#define NKB_TUNE_LEVERS_H

#include <stddef.h>

#include "nkb/tune.h"

/* The distance never falls as the key goes from `less` to `more`. NaN forbids a direction. */
typedef struct nkb_lever {
    nkb_key key;
    double less, more;
} nkb_lever;

/* In the order in which an admin would reach for them. */
typedef struct nkb_levers {
    nkb_lever at[16];
    size_t count;
} nkb_levers;

/* Leaves out keys that are another wish's. With `shares_total`, MMC's total is for the sprint hit and its idle share
 * for the plain one. */
nkb_levers nkb_levers_for(nkb_measure measure, const nkb_settings *settings, const double *wishes, bool shares_total);

/* The settings with a value in each key of this push, as near to the one in force as a fixed push can be. `profile` is
 * compiled from `base`. */
nkb_settings nkb_with_push_keys(const nkb_settings *base, const nkb_profile *profile, const nkb_hit *push);

/* For settings from nkb_with_push_keys. */
nkb_levers nkb_push_levers_for(nkb_measure measure, const nkb_settings *settings, const nkb_hit *push,
                               const double *wishes);

#endif
