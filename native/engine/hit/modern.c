#include "modern.h"

/* Paper hands each push to plugins as a change, twice over, and each round trip rounds. */
static double through_events(double before, double after) {
    return before + ((before + (after - before)) - before);
}

nkb_vector nkb_modern_push(const nkb_profile *profile, const nkb_hit *hit, nkb_vector before, nkb_offset offset,
                           nkb_pair strength, double share) {
    double distance = sqrt(nkb_squared_length(offset));
    double horizontal = strength.horizontal * share;
    double x = nkb_after_friction(profile->horizontal_friction, before.x) - offset.x / distance * horizontal;
    double z = nkb_after_friction(profile->horizontal_friction, before.z) - offset.z / distance * horizontal;
    double y = before.y;
    if (!hit->victim_airborne || profile->lifts_in_air) {
        y = nkb_lift_of(profile->vertical_friction, y, strength.vertical * share, profile->vertical_limit);
    }
    return (nkb_vector){through_events(before.x, x), through_events(before.y, y), through_events(before.z, z)};
}

nkb_offset nkb_modern_behind(const nkb_hit *hit) {
    float radians = hit->attacker_yaw * 0.017453292F;
    return (nkb_offset){nkb_game_sine(radians), -nkb_game_cosine(radians)};
}

nkb_vector nkb_modern_first(const nkb_profile *profile, const nkb_hit *hit, nkb_offset offset, nkb_pair strength,
                            double share) {
    return nkb_modern_push(profile, hit, hit->victim_velocity,
                           nkb_unless_same_spot(offset, NKB_MODERN_SAME_SPOT, hit->seed), strength, share);
}

nkb_vector nkb_modern_second(const nkb_profile *profile, const nkb_hit *hit, nkb_vector velocity, nkb_pair strength,
                             double share) {
    nkb_offset behind = nkb_modern_behind(hit);
    /* A yaw too large for the table's index has no direction. */
    return nkb_squared_length(behind) < NKB_MODERN_SAME_SPOT
               ? velocity
               : nkb_modern_push(profile, hit, velocity, behind, strength, share);
}
