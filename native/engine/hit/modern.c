#include "stages.h"

/* Paper passes each push through two events as a difference from the old velocity. Each subtraction and addition
 * rounds. */
static double round_like_paper(double before, double after) {
    return before + ((before + (after - before)) - before);
}

nkb_vector nkb_modern_push(const nkb_profile *profile, const nkb_hit *hit, nkb_vector before, nkb_offset offset,
                           nkb_pair strength, double resistance_factor) {
    double distance = sqrt(nkb_squared_length(offset));
    double horizontal = strength.horizontal * resistance_factor;
    double x = nkb_after_friction(profile->horizontal_friction, before.x) - offset.x / distance * horizontal;
    double z = nkb_after_friction(profile->horizontal_friction, before.z) - offset.z / distance * horizontal;
    double y = before.y;
    if (!hit->victim_airborne || profile->lifts_in_air) {
        y = nkb_lift_of(profile->vertical_friction, y, strength.vertical * resistance_factor, profile->vertical_limit);
    }
    return (nkb_vector){round_like_paper(before.x, x), round_like_paper(before.y, y), round_like_paper(before.z, z)};
}

nkb_offset nkb_modern_reverse_facing(const nkb_hit *hit) {
    float radians = hit->attacker_yaw * NKB_RADIANS_PER_DEGREE;
    return (nkb_offset){nkb_game_sine(radians), -nkb_game_cosine(radians)};
}

nkb_vector nkb_modern_first_stage(const nkb_profile *profile, const nkb_hit *hit, nkb_offset offset, nkb_pair strength,
                                  double resistance_factor) {
    return nkb_modern_push(profile, hit, hit->victim_velocity,
                           nkb_randomize_if_same_spot(offset, NKB_MODERN_SAME_SPOT_SQUARED, hit->seed), strength,
                           resistance_factor);
}

nkb_vector nkb_modern_second_stage(const nkb_profile *profile, const nkb_hit *hit, nkb_vector velocity,
                                   nkb_pair strength, double resistance_factor) {
    nkb_offset behind = nkb_modern_reverse_facing(hit);
    /* A yaw too large for the table's index has no direction. */
    return nkb_squared_length(behind) < NKB_MODERN_SAME_SPOT_SQUARED
               ? velocity
               : nkb_modern_push(profile, hit, velocity, behind, strength, resistance_factor);
}
