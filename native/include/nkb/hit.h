/* One melee hit. No call here allocates or keeps state. docs/knockback.md has the formulas. */
#ifndef NKB_HIT_H
#define NKB_HIT_H

#include <stdbool.h>
#include <stdint.h>

#include "nkb/profile.h"
#include "nkb/vector.h"

/* Heights, pitch and ground contact play no part. Zero is a valid value for every member. */
typedef struct nkb_hit {
    double attacker_x, attacker_z;
    double attacker_vx, attacker_vz;
    double victim_x, victim_z;
    nkb_vector victim_velocity; /* the server's copy, before the hit */
    double resistance;          /* 0 to 1: the chance that the first stage is skipped */
    uint64_t seed;              /* decides that chance, and vanilla's direction for players on one spot */
    float attacker_yaw;         /* degrees, not wrapped: 0 faces +z and 90 faces -x */
    int32_t knockback_level;    /* of the enchantment, 0 or more */
    bool sprinting;             /* under MMC, its sprint flag: see combat.h */
} nkb_hit;

typedef struct nkb_hit_result {
    nkb_vector velocity; /* finite, and not yet clamped */
    double attacker_vx, attacker_vz;
    nkb_packet packet;
    bool had_first_stage;
    bool had_second_stage; /* which slows the attacker and ends their sprint */
} nkb_hit_result;

/* NKB_INVALID, leaving the result unspecified, for the server's algorithm, an input that is out of range or not
 * finite, or one so large that the result would not be finite. */
nkb_status nkb_hit_compute(const nkb_profile *profile, const nkb_hit *hit, nkb_hit_result *result);

#endif
