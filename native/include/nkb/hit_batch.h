/* Many melee hits by players on players under one profile, with SIMD. Each result has the same bits as
 * nkb_hit_compute gives.
 *
 * Point each member of an nkb_hit_batch at an array of yours, then call nkb_hit_batch_compute. It allocates nothing
 * and runs on the calling thread.
 *
 * SIMD is used for the `vanilla` and `mmc` algorithms, if the profile's `is_plain` is true. Other profiles, and hits
 * that need a random number, are computed one at a time. */
#ifndef NKB_HIT_BATCH_H
#define NKB_HIT_BATCH_H

#include <stddef.h>

#include "nkb/hit.h"
#include "nkb/path.h"

/* Your arrays, each `count` long, with any alignment. An output must not overlap any other array. The members have
 * the units and ranges of nkb_hit's, and those that a batch lacks count as 0. */
typedef struct nkb_hit_batch {
    size_t count;  /* may be 0 */
    uint64_t seed; /* hit i has the seed `seed + i` */

    /* Inputs. */
    const double *attacker_x, *attacker_z;
    const float *attacker_yaw;
    const int32_t *knockback_level;
    const int32_t *sprinting; /* 0 is false, and any other value true */
    const double *victim_x, *victim_z;
    const double *victim_vx, *victim_vy, *victim_vz;
    const double *resistance, *victim_height; /* each may be NULL, for 0 in every hit */
    const int32_t *victim_airborne;           /* 0 is false; may be NULL, for victims on the ground */

    /* Outputs: nkb_hit_result's velocity and packet. */
    double *result_vx, *result_vy, *result_vz;
    int16_t *packet_x, *packet_y, *packet_z;
} nkb_hit_batch;

/* Returns `count` on success. Otherwise returns the index of the first hit that nkb_hit_compute refuses: the outputs
 * before it are complete, and the rest are unspecified. */
size_t nkb_hit_batch_compute(const nkb_profile *profile, const nkb_hit_batch *batch, nkb_path path);

#endif
