/* One hit. No call here allocates or keeps state. docs/knockback.md has the formulas. */
#ifndef NKB_HIT_H
#define NKB_HIT_H

#include <stdbool.h>
#include <stdint.h>

#include "nkb/profile.h"
#include "nkb/vector.h"

/* Zero is a valid value for every member. For a projectile, the attacker is the shooter at the moment of impact. */
typedef struct nkb_hit {
    double attacker_x, attacker_z;
    double victim_x, victim_z;
    double victim_height;       /* above the attacker */
    nkb_vector victim_velocity; /* the server's copy, before the hit */
    double resistance;          /* the victim's, 0 to 1 */
    uint64_t seed;              /* decides every chance: resistance, spread, and the direction on one spot */
    float attacker_yaw;         /* degrees, not wrapped: 0 faces +z and 90 faces -x */
    int32_t level;              /* of Knockback, or of an arrow's Punch; 0 or more */
    nkb_attack attack;
    bool sprinting; /* as the profile's sprint rule counts it: see combat.h */
    bool victim_airborne, victim_is_mob;
    bool resistance_scales; /* as it does from 1.16; before, it is a chance to skip the first stage */
    double projectile_x, projectile_z, projectile_vx, projectile_vz;
    double attacker_vx, attacker_vz;
    float attack_knockback; /* the attacker's attribute, in Knockback levels; 0 or more */
    bool is_stab;           /* a spear's hit: it follows the attacker's facing, and sprinting adds nothing */
} nkb_hit;

typedef struct nkb_hit_result {
    nkb_vector velocity; /* finite, and not yet clamped */
    double attacker_vx, attacker_vz;
    nkb_packet packet;
    bool had_first_stage;
    bool had_second_stage; /* which slows the attacker and ends their sprint */
} nkb_hit_result;

/* NKB_INVALID, leaving the result unspecified, for a hit that the profile does not cover, an input that is out of range
 * or not finite, or one so large that the result would not be finite. */
nkb_status nkb_hit_compute(const nkb_profile *profile, const nkb_hit *hit, nkb_hit_result *result);

#endif
