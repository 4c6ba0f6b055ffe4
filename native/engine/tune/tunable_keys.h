/* Which keys move which distance. */
#ifndef NKB_TUNABLE_KEYS_H
#define NKB_TUNABLE_KEYS_H

#include <stddef.h>

#include "nkb/tune.h"

/* The distance never falls as the key goes from `less` to `more`. NaN forbids a direction. */
typedef struct nkb_tunable_key {
    nkb_key key;
    double less, more;
} nkb_tunable_key;

/* In the order in which an admin would try them. */
typedef struct nkb_tunable_keys {
    nkb_tunable_key at[16];
    size_t count;
} nkb_tunable_keys;

/* Leaves out the keys that another target needs. With `shares_total`, MMC's `total-horizontal` tunes the sprint hit and
 * `idle-reduction` the hit without sprint. */
nkb_tunable_keys nkb_tunable_keys_for(nkb_measure measure, const nkb_settings *settings, const double *targets,
                                      bool shares_total);

/* The settings with every key of this push set, as close to its present effect as a fixed push can be. `profile` is
 * compiled from `base`. */
nkb_settings nkb_with_push_keys(const nkb_settings *base, const nkb_profile *profile, const nkb_hit *push);

/* For settings from nkb_with_push_keys. */
nkb_tunable_keys nkb_tunable_push_keys_for(nkb_measure measure, const nkb_settings *settings, const nkb_hit *push,
                                           const double *targets);

#endif
