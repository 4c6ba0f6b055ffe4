/* A hit's way through a profile: which strengths apply, the stages, then the trims. */
#ifndef NKB_COURSE_H
#define NKB_COURSE_H

#include "stages.h"

/* Any hit that the profile covers. */
nkb_course nkb_run_course(const nkb_profile *profile, const nkb_hit *hit, nkb_stages stages);

/* Where a projectile's push comes from. */
nkb_offset nkb_offset_by_rule(nkb_direction_rule rule, const nkb_hit *hit);

/* A sum is finite only if its terms are. Terms that overflow it are too large to be a hit's. */
NKB_INLINE bool nkb_hit_is_valid(const nkb_hit *hit) {
    nkb_vector velocity = hit->victim_velocity;
    nkb_offset offset = nkb_offset_to_attacker(hit);
    double sum = (offset.x + offset.z) + ((velocity.x + velocity.y) + (velocity.z + hit->attacker_yaw));
    if (hit->attack >= NKB_ARROW) {
        sum += hit->projectile_x + hit->projectile_z + hit->projectile_vx + hit->projectile_vz;
    }
    return isfinite(sum + hit->victim_height) && hit->level >= 0 && hit->resistance >= 0 && hit->resistance <= 1;
}

/* Whether resistance is the chance of skipping the first stage. */
NKB_INLINE bool nkb_resists_by_chance(const nkb_profile *profile, const nkb_hit *hit) {
    return profile->resistance_rule == NKB_RESIST_AS_GAME && !hit->resistance_scales &&
           profile->algorithm != NKB_MODERN;
}

/* Most hits are a player's, under few keys. */
NKB_INLINE bool nkb_is_plain_hit(const nkb_profile *profile, const nkb_hit *hit) {
    return profile->is_plain && profile->algorithm <= NKB_MMC && hit->attack == NKB_PLAYER_MELEE &&
           hit->resistance == 0;
}

/* Gives the bits of nkb_run_course. */
NKB_INLINE nkb_course nkb_plain_course(const nkb_profile *profile, const nkb_hit *hit, nkb_stages stages) {
    nkb_extra extra = {(double)((int64_t)stages.level + stages.sprint), profile->extra[0].horizontal,
                       profile->extra[0].vertical};
    nkb_vector first;
    nkb_vector second;
    if (profile->algorithm == NKB_MMC) {
        nkb_mmc_aim aim = nkb_mmc_aim_of(hit);
        first = nkb_mmc_first(profile, hit, &aim, profile->first[0]);
        second = nkb_has_second_stage(stages) ? nkb_mmc_second(&aim, first, extra) : first;
    } else {
        first = nkb_vanilla_first(profile, hit, nkb_offset_to_attacker(hit), profile->first[0]);
        second = nkb_has_second_stage(stages) ? nkb_vanilla_second(hit, first, extra) : first;
    }
    return (nkb_course){first, second, second};
}

/* A struct copy would load two axes at once, and wait for the separate stores that wrote them. */
NKB_INLINE void nkb_store(nkb_vector *destination, nkb_vector value) {
    destination->x = value.x;
    destination->y = value.y;
    destination->z = value.z;
}

NKB_INLINE bool nkb_fits_packet(nkb_vector velocity) {
    return __builtin_expect(fabs(velocity.x) <= NKB_PACKET_LIMIT && fabs(velocity.y) <= NKB_PACKET_LIMIT &&
                                fabs(velocity.z) <= NKB_PACKET_LIMIT,
                            true);
}

/* False when an axis is not finite. */
NKB_INLINE bool nkb_clamp_to_packet(nkb_vector *velocity) {
    if (nkb_fits_packet(*velocity)) {
        return true;
    }
    bool is_finite = isfinite(velocity->x) && isfinite(velocity->y) && isfinite(velocity->z);
    *velocity =
        (nkb_vector){nkb_within_packet(velocity->x), nkb_within_packet(velocity->y), nkb_within_packet(velocity->z)};
    return is_finite;
}

NKB_INLINE nkb_status nkb_resolve_hit(const nkb_profile *profile, const nkb_hit *hit, nkb_hit_result *result) {
    if (!nkb_profile_covers(profile, hit->attack, hit->victim_is_mob) || !nkb_hit_is_valid(hit)) {
        return NKB_INVALID;
    }
    uint64_t random = hit->seed;
    bool resists =
        hit->resistance > 0 && nkb_resists_by_chance(profile, hit) && nkb_random_unit(&random) < hit->resistance;
    nkb_stages stages = {!resists, hit->sprinting && hit->attack == NKB_PLAYER_MELEE, hit->level};
    nkb_vector velocity;
    if (__builtin_expect(nkb_is_plain_hit(profile, hit), true)) {
        nkb_store(&velocity, nkb_plain_course(profile, hit, stages).trimmed);
    } else {
        nkb_store(&velocity, nkb_run_course(profile, hit, stages).trimmed);
    }
    nkb_vector sent = velocity;
    if (!nkb_clamp_to_packet(&sent)) {
        return NKB_INVALID;
    }
    double slowdown = nkb_has_second_stage(stages) && hit->attack <= NKB_MOB_MELEE ? profile->attacker_slowdown : 1;
    *result = (nkb_hit_result){
        .velocity = {velocity.x, velocity.y, velocity.z},
        .attacker_vx = hit->attacker_vx * slowdown,
        .attacker_vz = hit->attacker_vz * slowdown,
        .packet = {(int16_t)(sent.x * NKB_PACKET_SCALE), (int16_t)(sent.y * NKB_PACKET_SCALE),
                   (int16_t)(sent.z * NKB_PACKET_SCALE)},
        .had_first_stage = stages.first,
        .had_second_stage = nkb_has_second_stage(stages),
    };
    return NKB_OK;
}

#endif
