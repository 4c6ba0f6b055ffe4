#ifndef NKB_HIT_SIMD_H
#define NKB_HIT_SIMD_H

#include "nkb/hit_batch.h"

/* Computes whole vectors of hits from `start`. Returns where it stopped: near the end, or at a vector with a hit that
 * needs the scalar code (a random outcome, a huge yaw, bad input). */
size_t nkb_hit_batch_simd(const nkb_profile *shared_profile, const nkb_hit_batch *shared_batch, size_t start);

#endif
