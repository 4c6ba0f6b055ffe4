/* Where a hit's first stage pushes from. */
#ifndef NKB_PUSH_SOURCE_H
#define NKB_PUSH_SOURCE_H

#include "modern.h"

/* From the victim to the source. `rule` applies only to projectiles; a spear pushes along the attacker's facing. */
static inline nkb_offset nkb_offset_to_source(nkb_direction_rule rule, const nkb_hit *hit) {
    if (hit->attack < NKB_ARROW && hit->is_stab) {
        return nkb_modern_reverse_facing(hit);
    }
    if (!nkb_is_projectile(hit->attack) || rule == NKB_FROM_SHOOTER) {
        return nkb_offset_to_attacker(hit);
    }
    return rule == NKB_ALONG_FLIGHT
               ? (nkb_offset){-hit->projectile_vx, -hit->projectile_vz}
               : (nkb_offset){hit->projectile_x - hit->victim_x, hit->projectile_z - hit->victim_z};
}

#endif
