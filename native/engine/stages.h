/* The arithmetic of a hit. The type and order of every operation is part of the result: hit_lanes.c mirrors them. */
#ifndef NKB_STAGES_H
#define NKB_STAGES_H

#include <math.h>

#include "arithmetic.h"
#include "game_sine.h"
#include "nkb/hit.h"
#include "random.h"
#include "sine.h"

/* Below this squared distance vanilla draws a direction. */
#define NKB_SAME_SPOT 1e-4

/* What is left of a hit once chance and the sprint rule have been settled. */
typedef struct nkb_stages {
    bool first;
    int64_t level; /* the second stage runs when this is above 0 */
} nkb_stages;

static inline int64_t nkb_hit_level(const nkb_hit *hit, bool sprinting) {
    return (int64_t)hit->knockback_level + sprinting;
}

/* A sum is finite only if its terms are. Terms that overflow it are too large to be a hit's. */
static inline bool nkb_hit_is_valid(const nkb_hit *hit) {
    nkb_vector velocity = hit->victim_velocity;
    double placement = (hit->attacker_x - hit->victim_x) + (hit->attacker_z - hit->victim_z);
    return isfinite(placement + ((velocity.x + velocity.y) + (velocity.z + hit->attacker_yaw))) &&
           hit->knockback_level >= 0;
}

/* False when an axis is not finite. */
static inline bool nkb_clamp_to_packet(nkb_vector *velocity) {
    if (__builtin_expect(fabs(velocity->x) <= NKB_PACKET_LIMIT && fabs(velocity->y) <= NKB_PACKET_LIMIT &&
                             fabs(velocity->z) <= NKB_PACKET_LIMIT,
                         true)) {
        return true;
    }
    bool is_finite = isfinite(velocity->x) && isfinite(velocity->y) && isfinite(velocity->z);
    *velocity =
        (nkb_vector){nkb_within_packet(velocity->x), nkb_within_packet(velocity->y), nkb_within_packet(velocity->z)};
    return is_finite;
}

static inline nkb_vector nkb_after_friction(const nkb_profile *profile, nkb_vector velocity) {
    double inverse = profile->friction_inverse;
    double friction = profile->friction;
    if (inverse != 0) {
        return (nkb_vector){velocity.x * inverse, velocity.y * inverse, velocity.z * inverse};
    }
    if (friction != 0) {
        return (nkb_vector){velocity.x / friction, velocity.y / friction, velocity.z / friction};
    }
    return (nkb_vector){0, 0, 0};
}

static inline double nkb_random_offset(uint64_t *random) {
    double first = nkb_random_unit(random);
    return (first - nkb_random_unit(random)) * 0.01;
}

static inline nkb_vector nkb_vanilla_stages(const nkb_profile *profile, const nkb_hit *hit, nkb_stages stages) {
    nkb_vector velocity = hit->victim_velocity;
    if (stages.first) {
        double dx = hit->attacker_x - hit->victim_x;
        double dz = hit->attacker_z - hit->victim_z;
        uint64_t random = ~hit->seed; /* not the numbers that decided the resistance */
        while (__builtin_expect(dx * dx + dz * dz < NKB_SAME_SPOT, false)) {
            dx = nkb_random_offset(&random);
            dz = nkb_random_offset(&random);
        }
        double distance = (float)sqrt(dx * dx + dz * dz);
        velocity = nkb_after_friction(profile, velocity);
        velocity.x -= dx / distance * profile->horizontal;
        velocity.z -= dz / distance * profile->horizontal;
        velocity.y = nkb_at_most(velocity.y + profile->vertical, profile->vertical_limit);
    }
    if (stages.level > 0) {
        float radians = nkb_game_radians(hit->attacker_yaw);
        float level = (float)stages.level;
        float extra = (float)profile->horizontal_extra;
        velocity.x += (double)(-nkb_game_sine(radians) * level * extra);
        velocity.z += (double)(nkb_game_cosine(radians) * level * extra);
        velocity.y += profile->vertical_extra;
    }
    return velocity;
}

/* The maximum is also what is taken off the distance, so the reduction jumps just past the start range. */
static inline double nkb_range_reduction(const nkb_profile *profile, double distance) {
    double reduction = profile->range_factor * (distance - profile->max_reduction);
    return distance > profile->start_range ? nkb_at_least(nkb_at_most(reduction, profile->max_reduction), 0) : 0;
}

static inline nkb_vector nkb_mmc_stages(const nkb_profile *profile, const nkb_hit *hit, nkb_stages stages) {
    double dx = hit->attacker_x - hit->victim_x;
    double dz = hit->attacker_z - hit->victim_z;
    double distance = sqrt(dx * dx + dz * dz);
    nkb_rotation yaw = nkb_rotation_of((double)hit->attacker_yaw / 180 * NKB_PI);
    nkb_vector facing = {-yaw.sine, 0, yaw.cosine};
    nkb_vector away = distance > 0 ? (nkb_vector){-dx / distance, 0, -dz / distance} : facing;
    nkb_vector velocity = hit->victim_velocity;
    if (stages.first) {
        double half = nkb_at_least(profile->horizontal - nkb_range_reduction(profile, distance), 0) * 0.5;
        velocity = nkb_after_friction(profile, velocity);
        velocity.x = velocity.x + away.x * half + facing.x * half;
        velocity.z = velocity.z + away.z * half + facing.z * half;
        velocity.y = nkb_at_most(profile->vertical, profile->vertical_limit);
    }
    if (stages.level > 0) {
        double half = profile->horizontal_extra * (double)stages.level * 0.5;
        velocity.x = velocity.x + away.x * half + facing.x * half;
        velocity.z = velocity.z + away.z * half + facing.z * half;
        velocity.y += profile->vertical_extra;
    }
    return velocity;
}

/* The hit must be valid, and the algorithm not the server's. */
static inline nkb_vector nkb_run_stages(const nkb_profile *profile, const nkb_hit *hit, nkb_stages stages) {
    return profile->algorithm == NKB_MMC ? nkb_mmc_stages(profile, hit, stages)
                                         : nkb_vanilla_stages(profile, hit, stages);
}

static inline bool nkb_resists(double resistance, uint64_t seed) {
    return resistance > 0 && nkb_random_unit(&seed) < resistance;
}

static inline nkb_status nkb_resolve_hit(const nkb_profile *profile, const nkb_hit *hit, nkb_hit_result *result) {
    if (profile->algorithm == NKB_SERVER || !nkb_hit_is_valid(hit) || !(hit->resistance >= 0 && hit->resistance <= 1)) {
        return NKB_INVALID;
    }
    nkb_stages stages = {!nkb_resists(hit->resistance, hit->seed), nkb_hit_level(hit, hit->sprinting)};
    nkb_vector velocity = nkb_run_stages(profile, hit, stages);
    nkb_vector sent = velocity;
    if (!nkb_clamp_to_packet(&sent)) {
        return NKB_INVALID;
    }
    double slowdown = stages.level > 0 ? profile->attacker_slowdown : 1;
    *result = (nkb_hit_result){
        .velocity = velocity,
        .attacker_vx = hit->attacker_vx * slowdown,
        .attacker_vz = hit->attacker_vz * slowdown,
        .packet = {(int16_t)(sent.x * NKB_PACKET_SCALE), (int16_t)(sent.y * NKB_PACKET_SCALE),
                   (int16_t)(sent.z * NKB_PACKET_SCALE)},
        .had_first_stage = stages.first,
        .had_second_stage = stages.level > 0,
    };
    return NKB_OK;
}

#endif
