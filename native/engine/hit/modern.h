/* The game's formula from 1.9 on, as Paper 1.21 computes it. `resistance_factor` is 1 minus the victim's knockback
 * resistance, or 1 where that does not apply. */
#ifndef NKB_MODERN_H
#define NKB_MODERN_H

#include "stages.h"

#define NKB_MODERN_SAME_SPOT_SQUARED ((double)1e-5F)

/* The opposite of the attacker's facing. */
nkb_offset nkb_modern_reverse_facing(const nkb_hit *hit);
/* One push, away from an offset that is not zero. */
nkb_vector nkb_modern_push(const nkb_profile *profile, const nkb_hit *hit, nkb_vector before, nkb_offset offset,
                           nkb_pair strength, double resistance_factor);

nkb_vector nkb_modern_first_stage(const nkb_profile *profile, const nkb_hit *hit, nkb_offset offset, nkb_pair strength,
                                  double resistance_factor);
nkb_vector nkb_modern_second_stage(const nkb_profile *profile, const nkb_hit *hit, nkb_vector velocity,
                                   nkb_pair strength, double resistance_factor);

#endif
