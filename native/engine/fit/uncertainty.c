/* Which keys the rows do not determine, and which hits to record next. A key is uncertain if it can be fixed at
 * another value while the other keys still match every row. */
#include <math.h>

#include "math/arithmetic.h"
#include "steps.h"

/* Four packet units. */
#define MIN_UNCERTAINTY 0.0005

enum {
    RESTARTS = 6
};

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

typedef struct context {
    nkb_workspace *work;
    const nkb_objective *matched;
    nkb_objective all;
    size_t misses; /* of the fitted settings, among all the rows */
    const nkb_settings *fitted;
} context;

static bool also_fits(const context *fit, nkb_key key, double value, int restarts, nkb_settings *other) {
    nkb_settings tried = *other;
    tried.values[key] = value;
    if (!nkb_match_all(fit->work, fit->matched, nkb_numeric_keys_in(&tried) & ~NKB_KEY(key), restarts, &tried) ||
        nkb_fit_misses(&fit->all, &tried, NKB_OUTLIER_ERROR) > fit->misses) {
        return false;
    }
    *other = tried;
    return true;
}

/* Moves the key one way in doubling steps. Returns the distance to the first value that does not fit: 0 if that is the
 * first step, and infinity if the end of the range fits. */
static double scan_key(const context *fit, nkb_key key, double direction, nkb_settings *other) {
    double value = fit->fitted->values[key];
    double from = nkb_coordinate_of(key, value);
    double end = nkb_value_at(key, from + direction * 1e9);
    if (fabs(nkb_coordinate_of(key, end) - from) < MIN_UNCERTAINTY) {
        return 0;
    }
    if (also_fits(fit, key, end, RESTARTS, other)) {
        return INFINITY;
    }
    for (int doublings = 0;; doublings++) {
        double next = nkb_value_at(key, from + direction * ldexp(MIN_UNCERTAINTY, doublings));
        if (next == end || !also_fits(fit, key, next, doublings == 0 ? RESTARTS : 0, other)) {
            return other->values[key] == value ? 0 : fabs(next - value);
        }
    }
}

/* Undoes each change that the key's new value does not need, so that the advice is about this key. */
static void keep_needed_changes(const context *fit, nkb_key key, nkb_settings *other) {
    nkb_keys free_keys = nkb_numeric_keys_in(other) & ~NKB_KEY(key);
    for (nkb_key undone = NKB_FIT_KEY_COUNT; undone-- > 0;) {
        nkb_settings tried = *other;
        tried.values[undone] = fit->fitted->values[undone];
        if (free_keys & NKB_KEY(undone) &&
            nkb_match_all(fit->work, fit->matched, free_keys & ~NKB_KEY(undone), 2, &tried)) {
            free_keys &= ~NKB_KEY(undone);
            *other = tried;
        }
    }
}

void nkb_find_uncertainty(nkb_workspace *work, const nkb_objective *matched, nkb_rows all, nkb_fit_result *result) {
    context fit = {work, matched, {.rows = all}, 0, &result->settings};
    fit.misses = nkb_fit_misses(&fit.all, fit.fitted, NKB_OUTLIER_ERROR);
    for (nkb_keys rest = nkb_numeric_keys_in(fit.fitted); rest; rest &= rest - 1) {
        nkb_fit_doubt uncertainty = {.key = nkb_first_key(rest)};
        for (int direction = -1; direction <= 1; direction += 2) {
            nkb_settings other = *fit.fitted;
            double within = scan_key(&fit, uncertainty.key, direction, &other);
            keep_needed_changes(&fit, uncertainty.key, &other);
            nkb_fit_advice advice = nkb_distinguishing_hits(fit.fitted, &other);
            if (advice.hits && (!uncertainty.advice.hits || within > uncertainty.within)) {
                uncertainty.advice = advice;
            }
            uncertainty.within = nkb_at_least(uncertainty.within, within);
        }
        /* A small uncertainty that changes no hit is only the packet's rounding. A threshold always has some. */
        bool is_small =
            uncertainty.within <= (uncertainty.advice.hits ? 0.005 * nkb_is_threshold(uncertainty.key) : 0.05);
        if (!is_small) {
            result->doubts[result->doubt_count++] = uncertainty;
        }
    }
}
