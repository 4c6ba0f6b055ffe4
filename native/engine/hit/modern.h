/* The game's formula from 1.9, as Paper 1.21 computes it. `share` is what the victim's resistance leaves. */
#ifndef NKB_MODERN_H
#define NKB_MODERN_H

#include "stages.h"

#define NKB_MODERN_SAME_SPOT ((double)1e-5F)

/* The opposite of the attacker's facing. */
nkb_offset nkb_modern_behind(const nkb_hit *hit);
/* One push, away from an offset that is not zero. */
nkb_vector nkb_modern_push(const nkb_profile *profile, const nkb_hit *hit, nkb_vector before, nkb_offset offset,
                           nkb_pair strength, double share);

nkb_vector nkb_modern_first(const nkb_profile *profile, const nkb_hit *hit, nkb_offset offset, nkb_pair strength,
                            double share);
nkb_vector nkb_modern_second(const nkb_profile *profile, const nkb_hit *hit, nkb_vector velocity, nkb_pair strength,
                             double share);

#endif
