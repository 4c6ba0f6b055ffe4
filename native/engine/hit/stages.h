/* The two stages of a 1.8 or MMC hit. The type and order of every operation is part of the result: hit_simd.c mirrors
 * them. */
#ifndef NKB_STAGES_H
#define NKB_STAGES_H

#include <math.h>

#include "math/arithmetic.h"
#include "math/game_sine.h"
#include "math/offset.h"
#include "math/random.h"
#include "nkb/hit.h"

/* Below this squared distance, vanilla picks a random direction. */
#define NKB_SAME_SPOT_SQUARED 1e-4

/* Which stages a hit has, after the resistance roll and the sprint rule. */
typedef struct nkb_stage_plan {
    bool first;
    bool sprint;
    double level; /* Knockback or Punch; the attack_knockback attribute can add a fraction */
} nkb_stage_plan;

/* The second stage's strength. The horizontal is `multiplier * horizontal`; each algorithm rounds that product in its
 * own way. */
typedef struct nkb_extra_push {
    double multiplier, horizontal, vertical;
} nkb_extra_push;

static inline bool nkb_has_second_stage(nkb_stage_plan plan) {
    return plan.level > 0 || plan.sprint;
}

static inline nkb_offset nkb_offset_to_attacker(const nkb_hit *hit) {
    return (nkb_offset){hit->attacker_x - hit->victim_x, hit->attacker_z - hit->victim_z};
}

static inline bool nkb_is_same_spot(nkb_offset offset) {
    return nkb_squared_length(offset) < NKB_SAME_SPOT_SQUARED;
}

static inline double nkb_after_friction(nkb_friction friction, double velocity) {
    if (friction.inverse != 0) {
        return velocity * friction.inverse;
    }
    return friction.divisor != 0 ? velocity / friction.divisor : 0;
}

static inline double nkb_lift_of(nkb_friction friction, double velocity, double strength, double limit) {
    return nkb_at_most(nkb_after_friction(friction, velocity) + strength, limit);
}

static inline double nkb_random_offset(uint64_t *random) {
    double first = nkb_random_unit(random);
    return (first - nkb_random_unit(random)) * 0.01;
}

static inline nkb_offset nkb_randomize_if_same_spot(nkb_offset offset, double min_squared, uint64_t seed) {
    uint64_t random = ~seed; /* not the numbers that decided the resistance */
    while (nkb_squared_length(offset) < min_squared) {
        offset.x = nkb_random_offset(&random);
        offset.z = nkb_random_offset(&random);
    }
    return offset;
}

static inline nkb_vector nkb_vanilla_first_stage(const nkb_profile *profile, const nkb_hit *hit, nkb_offset offset,
                                                 nkb_pair strength) {
    offset = nkb_randomize_if_same_spot(offset, NKB_SAME_SPOT_SQUARED, hit->seed);
    double distance = (float)sqrt(nkb_squared_length(offset));
    nkb_vector before = hit->victim_velocity;
    return (nkb_vector){
        nkb_after_friction(profile->horizontal_friction, before.x) - offset.x / distance * strength.horizontal,
        nkb_lift_of(profile->vertical_friction, before.y, strength.vertical, profile->vertical_limit),
        nkb_after_friction(profile->horizontal_friction, before.z) - offset.z / distance * strength.horizontal,
    };
}

static inline nkb_vector nkb_vanilla_second_stage(const nkb_hit *hit, nkb_vector velocity, nkb_extra_push extra) {
    float radians = nkb_game_radians(hit->attacker_yaw);
    velocity.x += (double)(-nkb_game_sine(radians) * (float)extra.multiplier * (float)extra.horizontal);
    velocity.z += (double)(nkb_game_cosine(radians) * (float)extra.multiplier * (float)extra.horizontal);
    velocity.y += extra.vertical;
    return velocity;
}

static inline nkb_offset nkb_exact_facing(const nkb_hit *hit) {
    return nkb_direction_of_yaw(hit->attacker_yaw);
}

/* MMC pushes half away from the attacker, and half along their aim. */
typedef struct nkb_mmc_aim {
    double distance;
    nkb_offset away, facing;
} nkb_mmc_aim;

static inline nkb_mmc_aim nkb_mmc_aim_of(const nkb_hit *hit) {
    nkb_offset offset = nkb_offset_to_attacker(hit);
    double distance = sqrt(nkb_squared_length(offset));
    nkb_offset facing = nkb_exact_facing(hit);
    bool is_aimed = distance == 0 || hit->is_stab;
    return (nkb_mmc_aim){distance, is_aimed ? facing : (nkb_offset){-offset.x / distance, -offset.z / distance},
                         facing};
}

/* MMC subtracts `max-reduction` from the distance, not `start-range`, so the reduction jumps at its start. */
static inline double nkb_range_reduction(const nkb_profile *profile, double distance) {
    double reduction = profile->range_factor * (distance - profile->max_reduction);
    return distance > profile->start_range ? nkb_at_least(nkb_at_most(reduction, profile->max_reduction), 0) : 0;
}

static inline nkb_vector nkb_mmc_push(const nkb_mmc_aim *aim, nkb_vector velocity, double half) {
    return (nkb_vector){velocity.x + aim->away.x * half + aim->facing.x * half, velocity.y,
                        velocity.z + aim->away.z * half + aim->facing.z * half};
}

static inline nkb_vector nkb_mmc_first_stage(const nkb_profile *profile, const nkb_hit *hit, const nkb_mmc_aim *aim,
                                             nkb_pair strength) {
    nkb_vector kept = {nkb_after_friction(profile->horizontal_friction, hit->victim_velocity.x),
                       nkb_at_most(strength.vertical, profile->vertical_limit),
                       nkb_after_friction(profile->horizontal_friction, hit->victim_velocity.z)};
    return nkb_mmc_push(aim, kept,
                        nkb_at_least(strength.horizontal - nkb_range_reduction(profile, aim->distance), 0) * 0.5);
}

static inline nkb_vector nkb_mmc_second_stage(const nkb_mmc_aim *aim, nkb_vector velocity, nkb_extra_push extra) {
    velocity.y += extra.vertical;
    return nkb_mmc_push(aim, velocity, extra.horizontal * extra.multiplier * 0.5);
}

/* The game's formula from 1.9 on, as Paper 1.21 computes it. `resistance_factor` is 1 minus the victim's knockback
 * resistance, or 1 where that does not apply. */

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

static inline bool nkb_rule_scales(nkb_resistance_rule rule) {
    return rule == NKB_RESIST_HORIZONTALLY || rule == NKB_RESIST_ALL_AXES;
}

static inline nkb_vector nkb_scaled_by_resistance(nkb_vector velocity, double resistance, bool scales_lift) {
    return (nkb_vector){velocity.x * (1 - resistance), velocity.y * (scales_lift ? 1 - resistance : 1),
                        velocity.z * (1 - resistance)};
}

#endif
