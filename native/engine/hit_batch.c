#include "nkb/hit_batch.h"

#include "cpu.h"
#include "hit_lanes.h"
#include "stages.h"

static inline bool compute_one(const nkb_profile *profile, const nkb_hit_batch *batch, size_t at) {
    nkb_hit hit = {
        .attacker_x = batch->attacker_x[at],
        .attacker_z = batch->attacker_z[at],
        .attacker_vx = 0,
        .attacker_vz = 0,
        .victim_x = batch->victim_x[at],
        .victim_z = batch->victim_z[at],
        .victim_velocity = {batch->victim_vx[at], batch->victim_vy[at], batch->victim_vz[at]},
        .resistance = batch->resistance ? batch->resistance[at] : 0,
        .seed = batch->seed + at,
        .attacker_yaw = batch->attacker_yaw[at],
        .knockback_level = batch->knockback_level[at],
        .sprinting = batch->sprinting[at] != 0,
    };
    nkb_hit_result result;
    if (nkb_resolve_hit(profile, &hit, &result) != NKB_OK) {
        return false;
    }
    batch->result_vx[at] = result.velocity.x;
    batch->result_vy[at] = result.velocity.y;
    batch->result_vz[at] = result.velocity.z;
    batch->packet_x[at] = result.packet.x;
    batch->packet_y[at] = result.packet.y;
    batch->packet_z[at] = result.packet.z;
    return true;
}

size_t nkb_hit_batch_compute(const nkb_profile *profile, const nkb_hit_batch *batch, nkb_path path) {
    bool uses_lanes = nkb_path_uses_lanes(path) && profile->algorithm != NKB_SERVER;
    for (size_t at = 0;; at++) {
        if (NKB_HAS_LANES && uses_lanes) {
            at = nkb_hit_lanes(profile, batch, at);
        }
        if (at == batch->count || !compute_one(profile, batch, at)) {
            return at;
        }
    }
}
