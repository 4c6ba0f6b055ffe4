#include "nkb/hit_batch.h"

#include "cpu/cpu.h"
#include "hit_simd.h"

/* The members that a batch does not have stay as they are in `hit`. */
static inline bool compute_one(const nkb_profile *profile, const nkb_hit_batch *batch, size_t at, nkb_hit *hit) {
    hit->attacker_x = batch->attacker_x[at];
    hit->attacker_z = batch->attacker_z[at];
    hit->victim_x = batch->victim_x[at];
    hit->victim_z = batch->victim_z[at];
    hit->victim_height = batch->victim_height ? batch->victim_height[at] : 0;
    hit->victim_velocity = (nkb_vector){batch->victim_vx[at], batch->victim_vy[at], batch->victim_vz[at]};
    hit->resistance = batch->resistance ? batch->resistance[at] : 0;
    hit->seed = batch->seed + at;
    hit->attacker_yaw = batch->attacker_yaw[at];
    hit->level = batch->knockback_level[at];
    hit->sprinting = batch->sprinting[at] != 0;
    hit->victim_airborne = batch->victim_airborne && batch->victim_airborne[at];
    nkb_hit_result result;
    if (nkb_hit_compute(profile, hit, &result) != NKB_OK) {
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
    bool uses_simd = nkb_uses_simd(path) && profile->algorithm <= NKB_MMC && profile->is_plain;
    nkb_hit hit = {.attack = NKB_PLAYER_MELEE};
    for (size_t at = 0;; at++) {
        if (NKB_HAS_SIMD && uses_simd) {
            at = nkb_hit_batch_simd(profile, batch, at);
        }
        if (at == batch->count || !compute_one(profile, batch, at, &hit)) {
            return at;
        }
    }
}
