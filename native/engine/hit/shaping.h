/* The optional keys in nkb_shaping: direction, long range, falling and `compound`. They work the same under every
 * algorithm. */
#ifndef NKB_SHAPING_H
#define NKB_SHAPING_H

#include "stages.h"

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

NKB_INLINE bool nkb_sprint_is_remembered(const nkb_profile *profile, int32_t ticks_ago) {
    return ticks_ago > 0 && ticks_ago <= profile->sprint_memory;
}

/* `vertical-snap`: a vertical velocity nearer to 0 than the key moves out to it. */
NKB_INLINE double nkb_snap_vertical(const nkb_profile *profile, double lift) {
    double snap = profile->shaping.vertical_snap;
    if (fabs(lift) < snap) {
        return lift < 0 ? -snap : snap;
    }
    return lift;
}

#endif
