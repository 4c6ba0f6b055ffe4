#include "nkb/hit.h"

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
