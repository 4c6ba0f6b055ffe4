/* The optional keys in nkb_shaping: direction, long range, falling and `compound`. They work the same under every
 * algorithm. */
#ifndef NKB_SHAPING_H
#define NKB_SHAPING_H

#include "stages.h"

/* From the victim to where the first stage pushes from. `rule` applies only to projectiles; a spear pushes along the
 * attacker's facing. */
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

/* How those keys change one hit's horizontal push. */
typedef struct nkb_push_modifier {
    double scale; /* of both stages' strength */
    bool redirects_first, redirects_second;
    nkb_offset direction; /* a unit vector, for a stage that is redirected */
    double length;        /* scales a redirected stage: a blend of two directions is shorter than 1 */
} nkb_push_modifier;

#define NKB_NO_MODIFIER ((nkb_push_modifier){.scale = 1})

nkb_push_modifier nkb_push_modifier_of(const nkb_profile *profile, const nkb_hit *hit, nkb_stage_plan plan);

/* The vertical velocity after the first stage. Returns `fallback`, the algorithm's own, where no key changes it. */
double nkb_shaped_lift(const nkb_profile *profile, const nkb_hit *hit, double strength, double resistance_factor,
                       double fallback);

/* The velocity that the hit starts from: under `compound`, what is left of the earlier push. */
nkb_vector nkb_starting_velocity(const nkb_profile *profile, const nkb_hit *hit);

static inline bool nkb_sprint_is_remembered(const nkb_profile *profile, int32_t ticks_ago) {
    return ticks_ago > 0 && ticks_ago <= profile->sprint_memory;
}

/* `vertical-snap`: a vertical velocity nearer to 0 than the key moves out to it. */
static inline double nkb_snap_vertical(const nkb_profile *profile, double lift) {
    double snap = profile->shaping.vertical_snap;
    if (fabs(lift) < snap) {
        return lift < 0 ? -snap : snap;
    }
    return lift;
}

#endif
