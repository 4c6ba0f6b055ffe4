#include "nkb/hit.h"

#include "course.h"

nkb_status nkb_hit_compute(const nkb_profile *profile, const nkb_hit *hit, nkb_hit_result *result) {
    if (!isfinite(hit->attacker_vx) || !isfinite(hit->attacker_vz)) {
        return NKB_INVALID;
    }
    return nkb_resolve_hit(profile, hit, result);
}

static int16_t packet_axis(double velocity) {
    return (int16_t)(isnan(velocity) ? 0 : nkb_within_packet(velocity) * NKB_PACKET_SCALE);
}

nkb_packet nkb_packet_of(nkb_vector velocity) {
    return (nkb_packet){packet_axis(velocity.x), packet_axis(velocity.y), packet_axis(velocity.z)};
}
