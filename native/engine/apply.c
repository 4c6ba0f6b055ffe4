#include "nkb/apply.h"

#include "course.h"
#include "nkb/movement.h"
#include "physics.h"

static nkb_vector after_step(nkb_vector velocity, bool is_airborne) {
    double drag = (is_airborne ? 1 : NKB_ORDINARY_FLOOR) * NKB_AIR_DRAG;
    return (nkb_vector){nkb_unless_stopped(velocity.x, NKB_THRESHOLD_1_9) * drag,
                        nkb_after_gravity(nkb_unless_stopped(velocity.y, NKB_THRESHOLD_1_9)),
                        nkb_unless_stopped(velocity.z, NKB_THRESHOLD_1_9) * drag};
}

nkb_verdict nkb_apply_profile(const nkb_profile *profile, const nkb_live_hit *live, nkb_applied_hit *result) {
    nkb_hit *hit = &result->hit;
    *hit = nkb_hit_as_forecast(&live->hit, &live->forecast);
    hit->sprinting = hit->attack == NKB_PLAYER_MELEE && !hit->is_stab && nkb_counts_as_sprint(profile, live->sprint);
    if (!nkb_profile_covers(profile, hit->attack, hit->victim_is_mob)) {
        return NKB_NOT_COVERED;
    }
    if (!nkb_hit_is_valid(hit)) {
        return NKB_NOT_FINITE;
    }
    nkb_stages stages = nkb_stages_of(profile, hit);
    result->stages = nkb_run_stages(profile, hit, stages);
    result->velocity = result->stages.final_velocity;
    if (!nkb_clamp_to_packet(&result->velocity)) {
        return NKB_NOT_FINITE;
    }
    result->after_step = after_step(result->velocity, hit->victim_airborne);
    nkb_clamp_to_packet(&result->after_step);
    result->had_first_stage = stages.first;
    /* The step goes with the algorithm, so that a profile feels the same on every server. */
    result->is_sent_after_step =
        profile->algorithm == NKB_MODERN && hit->attack != NKB_PLAYER_MELEE && !hit->victim_is_mob;
    result->may_be_resisted = nkb_resists_by_chance(profile, hit);
    return NKB_APPLIED;
}
