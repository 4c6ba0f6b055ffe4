/* Among all the settings that match the same rows, finds those that a person would have typed. */
#include <math.h>

#include "hit/pipeline.h"
#include "math/decimal_rounding.h"
#include "steps.h"

enum {
    RESTARTS = 12
};

static bool try_default(nkb_workspace *work, const nkb_objective *matched, nkb_key key, nkb_keys pinned,
                        nkb_settings *settings) {
    nkb_settings tried = *settings;
    nkb_reset_key(&tried, key);
    nkb_keys keys = nkb_numeric_keys_in(&tried) & ~pinned & ~NKB_KEY(key);
    /* Only keys of the same axis can compensate for it. */
    nkb_keys horizontal = nkb_horizontal_keys(tried.algorithm);
    nkb_keys vertical = nkb_vertical_keys(tried.algorithm);
    if (!(keys & NKB_KEY(NKB_FRICTION))) {
        keys &= (horizontal & NKB_KEY(key) ? horizontal : 0) | (vertical & NKB_KEY(key) ? vertical : 0);
    }
    if (!nkb_match_all(work, matched, keys, RESTARTS, &tried)) {
        return false;
    }
    *settings = tried;
    return true;
}

/* Returns the keys that are left to round. Later keys refine earlier ones, so they are reset first. */
static nkb_keys restore_defaults(nkb_workspace *work, const nkb_objective *matched, nkb_settings *settings) {
    nkb_keys pinned = 0;
    for (nkb_key key = NKB_FIT_KEY_COUNT; key-- > 0;) {
        bool is_free = (nkb_changed_keys(settings) | nkb_formula_keys(settings->algorithm)) & NKB_KEY(key);
        if (is_free && try_default(work, matched, key, pinned, settings)) {
            pinned |= NKB_KEY(key);
        }
    }
    return nkb_numeric_keys_in(settings) & ~pinned;
}

/* A threshold starts in the middle of an interval between the rows. Near the end of a wide interval it would get new
 * hits wrong, so rounding may move it by only 1.5 times the rows' usual spacing there. */
static bool is_far_from_middle(nkb_rows rows, nkb_key key, double middle, double value) {
    const double radius = 0.5;
    double near = 0;
    for (size_t row = 0; row < rows.count; row++) {
        near += fabs(nkb_threshold_measure(key, &rows.items[row].hit) - middle) < radius;
    }
    return fmod(value, 0.5) != 0 && fabs(value - middle) * near / (2 * radius) > 1.5;
}

/* Tries the value on each side that has this many decimals, the nearer first. */
static bool try_rounding(nkb_workspace *work, const nkb_objective *matched, nkb_key key, int decimals, nkb_keys others,
                         nkb_settings *settings) {
    nkb_roundings rounded = nkb_roundings_of(settings->values[key], decimals);
    const double candidates[] = {rounded.nearest, rounded.second_nearest};
    for (size_t side = 0; side < 2; side++) {
        nkb_settings tried = *settings;
        tried.values[key] = candidates[side];
        if (nkb_is_threshold(key) && is_far_from_middle(matched->rows, key, settings->values[key], tried.values[key])) {
            continue;
        }
        if (nkb_key_accepts(key, tried.values[key]) && nkb_match_all(work, matched, others, 0, &tried)) {
            *settings = tried;
            return true;
        }
    }
    return false;
}

/* The search sets `friction` and `friction-vertical`. If the vertical one is the default, `friction-horizontal` alone
 * says the same. */
static void simplify_friction(nkb_settings *settings) {
    double *values = settings->values;
    double usual = nkb_key_describe(NKB_FRICTION)->defaults[settings->algorithm];
    if (values[NKB_FRICTION_VERTICAL] == usual) {
        values[NKB_FRICTION_HORIZONTAL] = values[NKB_FRICTION];
        values[NKB_FRICTION] = usual;
        values[NKB_FRICTION_VERTICAL] = NAN;
    }
}

/* `resistance: game` matches a hit whether or not it was resisted. Only the probability of so many unresisted hits
 * shows that the server ignores resistance. */
static void detect_ignored_resistance(const nkb_objective *matched, nkb_settings *settings) {
    nkb_profile profile;
    if (nkb_profile_compile(settings, &profile) != NKB_OK) {
        return;
    }
    double probability = 1;
    for (size_t row = 0; row < matched->rows.count; row++) {
        const nkb_hit *hit = &matched->rows.items[row].hit;
        probability *= nkb_resists_by_chance(&profile, hit) ? 1 - hit->resistance : 1;
    }
    nkb_settings ignoring = *settings;
    ignoring.values[NKB_RESISTANCE] = NKB_RESIST_NEVER;
    if (probability < 0.001 && nkb_matches_all(matched, &ignoring)) {
        *settings = ignoring;
    }
}

void nkb_round_values(nkb_workspace *work, const nkb_objective *matched, nkb_settings *settings) {
    nkb_keys free_keys = restore_defaults(work, matched, settings);
    nkb_settings centred = *settings;
    nkb_least_squares(work, matched, free_keys, &centred);
    if (nkb_matches_all(matched, &centred)) {
        *settings = centred;
    }
    for (int decimals = NKB_MIN_DECIMALS; decimals <= NKB_MAX_DECIMALS; decimals++) {
        for (nkb_keys rest = free_keys; rest; rest &= rest - 1) {
            nkb_key key = nkb_first_key(rest);
            bool is_too_coarse = decimals < 0 && settings->values[key] < nkb_decimal_value(0.5, decimals);
            if (!is_too_coarse && try_rounding(work, matched, key, decimals, free_keys & ~NKB_KEY(key), settings)) {
                free_keys &= ~NKB_KEY(key);
            }
        }
    }
    simplify_friction(settings);
    detect_ignored_resistance(matched, settings);
}
