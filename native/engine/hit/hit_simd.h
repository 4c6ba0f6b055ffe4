#ifndef NKB_HIT_SIMD_H
#define NKB_HIT_SIMD_H

#include "nkb/hit_batch.h"

/* Computes whole vectors of hits from `start`, and returns where it stopped: near the end, or at a vector with a hit
 * that only the scalar code handles (chance, a wild yaw, bad input). */
size_t nkb_hit_lanes(const nkb_profile *shared_profile, const nkb_hit_batch *shared_batch, size_t start);

#endif
