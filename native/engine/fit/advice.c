#include "advice.h"

#include <math.h>

#include "math/arithmetic.h"

/* About NKB_RESTING_VY. */
#define STANDING (-0.0784)

typedef struct probe {
    const char *hits;
    nkb_hit hit;
} probe;

static const probe probes[] = {
    {"normal hits", {.victim_velocity.y = STANDING}},
    {"sprint hits", {.victim_velocity.y = STANDING, .sprinting = true}},
    {"hits with Knockback", {.victim_velocity.y = STANDING, .level = 2}},
    {"sprint hits with Knockback", {.victim_velocity.y = STANDING, .level = 2, .sprinting = true}},
    {"hits aimed to one side of the victim", {.victim_velocity.y = STANDING, .attacker_yaw = 20}},
    {"hits on a falling victim", {.victim_velocity.y = -0.6, .victim_airborne = true}},
    {"hits on a rising victim", {.victim_velocity.y = 0.42, .victim_airborne = true}},
    {"hits on a victim who was just pushed", {.victim_velocity = {0.3, STANDING, 0.3}}},
    {"hits on a victim above the attacker", {.victim_velocity.y = 0.1, .victim_airborne = true, .victim_height = 1}},
    {"hits on a victim who falls fast", {.victim_velocity.y = -3.9, .victim_airborne = true}},
    {"hits on a victim who was thrown up", {.victim_velocity.y = 3.9, .victim_airborne = true}},
    {"hits on a victim on the ground who was pushed down", {.victim_velocity.y = -3.9}},
    {"hits on a victim on the ground who was pushed up", {.victim_velocity.y = 3.9}},
    {"hits on a victim with knockback resistance", {.victim_velocity.y = STANDING, .resistance = 0.8}},
    {"arrow hits", {.victim_velocity.y = STANDING, .attack = NKB_ARROW}},
    {"arrow hits with Punch", {.victim_velocity.y = STANDING, .attack = NKB_ARROW, .level = 2}},
    {"snowball hits", {.victim_velocity.y = STANDING, .attack = NKB_SNOWBALL}},
    {"egg hits", {.victim_velocity.y = STANDING, .attack = NKB_EGG}},
    {"pearl hits", {.victim_velocity.y = STANDING, .attack = NKB_PEARL}},
    {"rod hits", {.victim_velocity.y = STANDING, .attack = NKB_ROD}},
};

static bool disagree(const nkb_profile profiles[2], nkb_hit hit, double distance) {
    hit.victim_z = distance;
    hit.projectile_vz = 1;
    if (hit.victim_height > 0 && isfinite(profiles[0].height_limit + profiles[1].height_limit)) {
        hit.victim_height = nkb_at_least(profiles[0].height_limit, profiles[1].height_limit) +
                            (profiles[0].height_limit == profiles[1].height_limit);
    }
    nkb_hit_result result;
    if (nkb_hit_compute(&profiles[0], &hit, &result) != NKB_OK ||
        !nkb_profile_covers(&profiles[1], hit.attack, false)) {
        return false;
    }
    nkb_pair error = nkb_fit_error(&profiles[1], &(nkb_observation){hit, result.packet});
    return error.horizontal > 2 || error.vertical > 2;
}

nkb_fit_advice nkb_distinguishing_hits(const nkb_settings *one, const nkb_settings *other) {
    nkb_profile profiles[2];
    if (nkb_profile_compile(one, &profiles[0]) != NKB_OK || nkb_profile_compile(other, &profiles[1]) != NKB_OK) {
        return (nkb_fit_advice){0};
    }
    double between = nkb_at_least((profiles[0].start_range + profiles[1].start_range) / 2, 0.02);
    const double distances[] = {2.5, 1, 4, 6, 0.3, 12, between, 30, 65};
    const size_t distance_count = sizeof distances / sizeof *distances;
    for (size_t kind = 0; kind < sizeof probes / sizeof *probes; kind++) {
        size_t disagreements = 0;
        double distance = 0;
        for (size_t at = distance_count; at-- > 0;) {
            if (disagree(profiles, probes[kind].hit, distances[at])) {
                disagreements++;
                distance = distances[at];
            }
        }
        if (disagreements > 0) {
            return (nkb_fit_advice){probes[kind].hits, disagreements < distance_count ? distance : 0};
        }
    }
    return (nkb_fit_advice){0};
}
