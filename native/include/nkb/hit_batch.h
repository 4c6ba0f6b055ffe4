/* Many hits by players on players under one profile. Every path gives the bits of nkb_hit_compute. Vector
 * instructions serve the vanilla and mmc algorithms while the profile is plain. */
#ifndef NKB_HIT_BATCH_H
#define NKB_HIT_BATCH_H

#include <stddef.h>

#include "nkb/hit.h"
#include "nkb/path.h"

/* The caller's arrays, `count` long each, with any alignment and no overlap. Members mean what nkb_hit's do. */
typedef struct nkb_hit_batch {
    size_t count;
    uint64_t seed; /* hit i has the seed `seed + i` */

    const double *attacker_x, *attacker_z;
    const float *attacker_yaw;
    const int32_t *knockback_level;
    const int32_t *sprinting; /* 0 or not */
    const double *victim_x, *victim_z;
    const double *victim_vx, *victim_vy, *victim_vz;
    const double *resistance, *victim_height; /* each NULL for 0 */
    const int32_t *victim_airborne;           /* likewise */

    double *result_vx, *result_vy, *result_vz;
    int16_t *packet_x, *packet_y, *packet_z;
} nkb_hit_batch;

/* Stops at the first hit that nkb_hit_compute refuses. Returns how many came before it: `count` when all is well. */
size_t nkb_hit_batch_compute(const nkb_profile *profile, const nkb_hit_batch *batch, nkb_path path);

#endif
