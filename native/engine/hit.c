#include "nkb/hit.h"

#include "stages.h"

nkb_status nkb_hit_compute(const nkb_profile *profile, const nkb_hit *hit, nkb_hit_result *result) {
    if (!isfinite(hit->attacker_vx) || !isfinite(hit->attacker_vz)) {
        return NKB_INVALID;
    }
    return nkb_resolve_hit(profile, hit, result);
}
