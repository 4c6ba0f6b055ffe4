/* The rules of nkb_shaping. They work the same under every algorithm, and only a profile that is shaped calls them. */
#ifndef NKB_SHAPING_H
#define NKB_SHAPING_H

#include "stages.h"

/* What the rules make of one hit along the ground. */
typedef struct nkb_shape {
    double scale; /* of both stages' strength */
    bool steers_first, steers_second;
    nkb_offset direction; /* a unit vector, for a stage that is steered */
    double length;        /* the mean of two directions is shorter than 1 */
} nkb_shape;

#define NKB_UNSHAPED ((nkb_shape){.scale = 1})

nkb_shape nkb_shape_of(const nkb_profile *profile, const nkb_hit *hit, nkb_stages stages);

/* The upward velocity after the first stage, for a lift of `strength` times `share`. `usual` is the algorithm's. */
double nkb_shaped_lift(const nkb_profile *profile, const nkb_hit *hit, double strength, double share, double usual);

/* The velocity that the hit starts from: under `compound`, what is left of the earlier push. */
nkb_vector nkb_starting_velocity(const nkb_profile *profile, const nkb_hit *hit);

NKB_INLINE bool nkb_sprint_is_remembered(const nkb_profile *profile, int32_t ticks_ago) {
    return ticks_ago > 0 && ticks_ago <= profile->sprint_memory;
}

NKB_INLINE double nkb_snapped(const nkb_profile *profile, double lift) {
    double snap = profile->shaping.vertical_snap;
    if (fabs(lift) < snap) {
        return lift < 0 ? -snap : snap;
    }
    return lift;
}

#endif
