/* One hit under a profile: its strengths, the two stages, then resistance and the bounds. docs/dev/knockback.md has the
 * formulas. */
#ifndef NKB_PIPELINE_H
#define NKB_PIPELINE_H

#include "area_push.h"
#include "nkb/apply.h"
#include "stages.h"

/* Rolls for knockback resistance, and decides whether it is a sprint hit and at which Knockback level. */
nkb_stage_plan nkb_plan_stages(const nkb_profile *profile, const nkb_hit *hit);

/* The hit must be valid, and covered by the profile. */
nkb_stage_results nkb_run_stages(const nkb_profile *profile, const nkb_hit *hit, nkb_stage_plan plan);

/* The first stage's strength, before the random spread. */
nkb_pair nkb_base_strength(const nkb_profile *profile, const nkb_hit *hit);

/* One isfinite checks all the numbers: a sum is finite only if its terms are. Terms that overflow it are too large for
 * a real hit. */
static inline bool nkb_hit_is_valid(const nkb_hit *hit) {
    nkb_vector velocity = hit->victim_velocity;
    nkb_offset offset = nkb_offset_to_attacker(hit);
    double sum = (offset.x + offset.z) + ((velocity.x + velocity.y) + (velocity.z + hit->attacker_yaw));
    if (hit->earlier.is_known) {
        nkb_vector earlier = hit->earlier.velocity;
        sum += hit->earlier.air_ticks >= 0 && hit->earlier.ground_ticks >= 0 ? earlier.x + earlier.y + earlier.z : NAN;
    }
    if (hit->attack >= NKB_ARROW) {
        if (nkb_is_area_push(hit->attack) && !nkb_blast_is_valid(&hit->blast)) {
            return false;
        }
        sum += hit->projectile_x + hit->projectile_z + hit->projectile_vx + hit->projectile_vz;
    }
    return isfinite(sum + hit->victim_height + hit->victim_yaw + hit->attack_knockback) && hit->level >= 0 &&
           hit->attack_knockback >= 0 && hit->resistance >= 0 && hit->resistance <= 1;
}

/* Whether the victim has a chance of skipping the first stage. */
static inline bool nkb_resists_by_chance(const nkb_profile *profile, const nkb_hit *hit) {
    return hit->resistance > 0 && profile->resistance_rule == NKB_RESIST_AS_GAME && !hit->resistance_scales &&
           profile->algorithm != NKB_MODERN;
}

/* False when an axis is not finite. */
static inline bool nkb_clamp_to_packet(nkb_vector *velocity) {
    bool is_finite = isfinite(velocity->x) && isfinite(velocity->y) && isfinite(velocity->z);
    *velocity = (nkb_vector){nkb_clamp_to_packet_axis(velocity->x), nkb_clamp_to_packet_axis(velocity->y),
                             nkb_clamp_to_packet_axis(velocity->z)};
    return is_finite;
}

#endif
