/* The public calls that compute one hit. */
#include "nkb/apply.h"

#include "movement/physics.h"
#include "nkb/movement.h"
#include "pipeline.h"

nkb_status nkb_hit_compute(const nkb_profile *profile, const nkb_hit *hit, nkb_hit_result *result) {
    if (!nkb_profile_covers_hit(profile, hit) || !nkb_hit_is_valid(hit) || !isfinite(hit->attacker_vx) ||
        !isfinite(hit->attacker_vz)) {
        return NKB_INVALID;
    }
    nkb_stage_plan plan = nkb_plan_stages(profile, hit);
    nkb_vector velocity = nkb_run_stages(profile, hit, plan).final_velocity;
    if (!isfinite(velocity.x) || !isfinite(velocity.y) || !isfinite(velocity.z)) {
        return NKB_INVALID;
    }
    double slowdown = nkb_has_second_stage(plan) && hit->attack <= NKB_MOB_MELEE ? profile->attacker_slowdown : 1;
    *result = (nkb_hit_result){
        .velocity = velocity,
        .attacker_vx = hit->attacker_vx * slowdown,
        .attacker_vz = hit->attacker_vz * slowdown,
        .packet = nkb_packet_of(velocity),
        .had_first_stage = plan.first,
        .had_second_stage = nkb_has_second_stage(plan),
    };
    return NKB_OK;
}

static int16_t packet_axis(double velocity) {
    return (int16_t)(isnan(velocity) ? 0 : nkb_clamp_to_packet_axis(velocity) * NKB_PACKET_SCALE);
}

nkb_packet nkb_packet_of(nkb_vector velocity) {
    return (nkb_packet){packet_axis(velocity.x), packet_axis(velocity.y), packet_axis(velocity.z)};
}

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

static void describe_area_push(const nkb_profile *profile, bool is_unasked, nkb_applied_hit *result) {
    const nkb_hit *hit = &result->hit;
    nkb_area_effect effect = nkb_area_effect_of(profile, hit);
    nkb_vector factors = nkb_blast_factors(profile, hit, effect, is_unasked);
    nkb_vector game = effect.game_push;
    result->has_push = effect.has_push || effect.has_base_hit;
    result->only_adds = is_unasked || (!effect.is_fixed && !effect.has_base_hit);
    result->factors = factors;
    result->extra = (nkb_vector){game.x * (factors.x - 1), game.y * (factors.y - 1), game.z * (factors.z - 1)};
    if (is_unasked) {
        nkb_vector start = hit->victim_velocity;
        nkb_vector end = {start.x + game.x * factors.x, start.y + game.y * factors.y, start.z + game.z * factors.z};
        result->stages = (nkb_stage_results){start, end, end};
    }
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

nkb_verdict nkb_apply_profile(const nkb_profile *profile, const nkb_live_hit *live, nkb_applied_hit *result) {
    nkb_hit *hit = &result->hit;
    *hit = live->hit;
    if (live->forecast.outlook == NKB_PREDICTED) {
        *hit = nkb_hit_as_forecast(hit, &live->forecast);
    }
    hit->sprinting = hit->attack == NKB_PLAYER_MELEE && !hit->is_stab && nkb_counts_as_sprint(profile, live->sprint);
    if (live->lacks_centre) {
        nkb_guess_centre(hit);
    } else if (nkb_is_explosion(hit->attack)) {
        nkb_guess_power(hit);
    }
    if (!nkb_profile_covers_hit(profile, hit)) {
        return NKB_NOT_COVERED;
    }
    if (!nkb_hit_is_valid(hit)) {
        return NKB_NOT_FINITE;
    }
    nkb_stage_plan plan = nkb_plan_stages(profile, hit);
    result->stages = nkb_run_stages(profile, hit, plan);
    result->has_push = true;
    result->only_adds = false;
    result->factors = result->extra = (nkb_vector){0, 0, 0};
    if (nkb_is_area_push(hit->attack)) {
        describe_area_push(profile, live->is_unasked, result);
    }
    result->velocity = result->stages.final_velocity;
    if (!nkb_clamp_to_packet(&result->velocity)) {
        return NKB_NOT_FINITE;
    }
    result->after_step = after_step(result->velocity, hit->victim_airborne);
    nkb_clamp_to_packet(&result->after_step);
    result->had_first_stage = plan.first;
    result->is_sent_after_step = is_sent_after_step(profile, hit);
    result->may_be_resisted = !nkb_is_area_push(hit->attack) && nkb_resists_by_chance(profile, hit);
    return NKB_APPLIED;
}
