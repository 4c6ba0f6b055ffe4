/* A key is uncertain if it can be fixed at another value while the other keys still match every row. */
#include "uncertainty.h"

#include <math.h>

#include "advice.h"
#include "matching.h"
#include "math/arithmetic.h"

/* Four packet units. */
#define MIN_UNCERTAINTY 0.0005

enum {
    RESTARTS = 6
};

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
