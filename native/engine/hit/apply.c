#include "nkb/apply.h"

#include <stddef.h>
#include <string.h>

#include "movement/physics.h"
#include "nkb/movement.h"
#include "pipeline.h"

/* The velocity after one tick of the modern server's drag and gravity. */
static nkb_vector after_step(nkb_vector velocity, bool is_airborne) {
    double drag = (is_airborne ? 1 : NKB_ORDINARY_FLOOR) * NKB_AIR_DRAG;
    return (nkb_vector){nkb_unless_stopped(velocity.x, NKB_THRESHOLD_1_9) * drag,
                        nkb_after_gravity(nkb_unless_stopped(velocity.y, NKB_THRESHOLD_1_9)),
                        nkb_unless_stopped(velocity.z, NKB_THRESHOLD_1_9) * drag};
}

/* The algorithm decides this, not the server's version, so that a profile feels the same on every server. */
static bool is_sent_after_step(const nkb_profile *profile, const nkb_hit *hit) {
    return profile->algorithm == NKB_MODERN && hit->attack != NKB_PLAYER_MELEE && !nkb_is_area_push(hit->attack) &&
           !hit->victim_is_mob;
}

static bool only_adds(nkb_area_effect effect) {
    return !effect.is_fixed && !effect.has_base_hit;
}

nkb_status nkb_hit_as_sent(const nkb_profile *profile, const nkb_hit *hit, nkb_hit_result *result) {
    nkb_status status = nkb_hit_compute(profile, hit, result);
    if (status == NKB_OK && is_sent_after_step(profile, hit)) {
        nkb_clamp_to_packet(&result->velocity);
        result->velocity = after_step(result->velocity, hit->victim_airborne);
        result->packet = nkb_packet_of(result->velocity);
    }
    return status;
}

/* In halves: compilers copy a struct this large with a string instruction that takes a third as long as the hit. */
static void copy_hit(nkb_hit *to, const nkb_hit *from) {
    const size_t half = offsetof(nkb_hit, attack_knockback);
    memcpy(to, from, half);
    memcpy((char *)to + half, (const char *)from + half, sizeof *to - half);
}

nkb_verdict nkb_apply_profile(const nkb_profile *profile, const nkb_live_hit *live, nkb_applied_hit *result) {
    nkb_hit *hit = &result->hit;
    copy_hit(hit, &live->hit);
    if (live->forecast.outlook == NKB_PREDICTED) {
        *hit = nkb_hit_as_forecast(hit, &live->forecast);
    }
    hit->sprinting = hit->attack == NKB_PLAYER_MELEE && !hit->is_stab && nkb_counts_as_sprint(profile, live->sprint);
    if (live->lacks_centre) {
        nkb_guess_centre(hit);
    }
    if (!nkb_profile_covers_hit(profile, hit)) {
        return NKB_NOT_COVERED;
    }
    if (!nkb_hit_is_valid(hit)) {
        return NKB_NOT_FINITE;
    }
    nkb_stage_plan plan = nkb_plan_stages(profile, hit);
    result->stages = nkb_run_stages(profile, hit, plan);
    result->velocity = result->stages.final_velocity;
    if (!nkb_clamp_to_packet(&result->velocity)) {
        return NKB_NOT_FINITE;
    }
    result->after_step = after_step(result->velocity, hit->victim_airborne);
    nkb_clamp_to_packet(&result->after_step);
    result->had_first_stage = plan.first;
    result->is_sent_after_step = is_sent_after_step(profile, hit);
    result->only_adds = nkb_is_area_push(hit->attack) && only_adds(nkb_area_effect_of(profile, hit));
    result->may_be_resisted = !nkb_is_area_push(hit->attack) && nkb_resists_by_chance(profile, hit);
    return NKB_APPLIED;
}
