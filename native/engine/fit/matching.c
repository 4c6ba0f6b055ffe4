/* Settings that match every row of a set, within a tolerance. */
#include "math/random.h"
#include "steps.h"

/* The largest tolerance: just under one packet unit, so that least squares does not stop exactly on the limit. */
#define ONE_UNIT (1 - NKB_FLOAT_ERROR)

/* The true values raise the least sum of squares by more variances than this in about one fit of 300. */
#define CHI_SQUARED 14

nkb_rows nkb_pick_rows(nkb_workspace *work, const nkb_objective *objective, const nkb_settings *settings,
                       double max_error, size_t count) {
    nkb_rows rows = objective->rows;
    nkb_rows picked = {work->picked, 0};
    nkb_profile profile;
    if (nkb_profile_compile(settings, &profile) == NKB_OK) {
        size_t missed = 0;
        size_t wanted = 1 + (size_t)(nkb_random_bits(&work->random) % (count / 2));
        for (size_t row = 0; row < rows.count; row++) {
            if (nkb_fit_row_error(objective, &profile, &rows.items[row]) <= max_error) {
                continue;
            }
            /* Reservoir sampling, which also shuffles. */
            size_t place = (size_t)(nkb_random_bits(&work->random) % ++missed);
            if (picked.count < wanted) {
                picked.items[picked.count++] = picked.items[place];
            }
            if (place < wanted) {
                picked.items[place] = rows.items[row];
            }
        }
    }
    while (picked.count < count && rows.count > 0) {
        picked.items[picked.count++] = rows.items[nkb_random_bits(&work->random) % rows.count];
    }
    return picked;
}

/* Horizontal only: every standing victim has the same vertical rounding error, which does not average out. */
static double horizontal_squared_error(nkb_rows rows, const nkb_settings *settings) {
    return nkb_fit_cost(&(nkb_objective){rows, NKB_SQUARED_LOSS, NKB_INTERVAL_MIDDLE, true}, settings);
}

bool nkb_matches_all(const nkb_objective *matched, const nkb_settings *settings) {
    if (matched->max_squared_error > 0 &&
        horizontal_squared_error(matched->rows, settings) > matched->max_squared_error) {
        return false;
    }
    if (matched->tolerance < ONE_UNIT) {
        return nkb_fit_misses(matched, settings, NKB_FLOAT_ERROR) == 0;
    }
    /* Compare packets: round values lie on the edge of an interval, where a tiny error makes one unit two. */
    return nkb_fit_errors_of(matched->rows, settings).close == matched->rows.count;
}

/* If any settings match every row, a least-squares fit leaves each row close. False if it does not. */
static bool fit_roughly(nkb_workspace *work, const nkb_objective *matched, nkb_rows rows, nkb_keys keys,
                        nkb_settings *settings) {
    nkb_objective middle = {rows, NKB_SQUARED_LOSS, NKB_INTERVAL_MIDDLE, false};
    nkb_least_squares(work, &middle, keys, settings);
    return nkb_fit_misses(&middle, settings, 2 * (matched->tolerance + 1)) == 0;
}

static bool match_from(nkb_workspace *work, const nkb_objective *matched, nkb_keys keys, bool is_restart,
                       nkb_settings *settings) {
    if (nkb_matches_all(matched, settings)) {
        return true;
    }
    /* Most attempts fail, and a few rows are enough to show it. */
    nkb_settings rough = *settings;
    nkb_rows picked = nkb_pick_rows(work, matched, settings, NKB_FLOAT_ERROR, NKB_MAX_PICKED / 2);
    if (!fit_roughly(work, matched, picked, keys, &rough)) {
        return false;
    }
    if (is_restart) {
        *settings = rough;
    }
    if (!fit_roughly(work, matched, matched->rows, keys, settings)) {
        return false;
    }
    nkb_least_squares(work, matched, keys, settings);
    return nkb_matches_all(matched, settings);
}

bool nkb_match_all(nkb_workspace *work, const nkb_objective *matched, nkb_keys keys, int restarts,
                   nkb_settings *settings) {
    for (int attempt = 0; attempt <= restarts; attempt++) {
        nkb_settings tried = *settings;
        nkb_keys redrawn = attempt > 0 && matched->rows.count > 0 ? keys & nkb_random_bits(&work->random) : 0;
        for (; redrawn; redrawn &= redrawn - 1) {
            nkb_key key = nkb_first_key(redrawn);
            const nkb_observation *row = &matched->rows.items[nkb_random_bits(&work->random) % matched->rows.count];
            tried.values[key] = nkb_draw_value(tried.algorithm, key, row, &work->random);
        }
        if (match_from(work, matched, keys, attempt > 0, &tried)) {
            *settings = tried;
            return true;
        }
    }
    return false;
}

static nkb_rows rows_within(nkb_workspace *work, nkb_rows rows, const nkb_settings *settings, double max_error) {
    const nkb_objective exact = {.rows = rows};
    nkb_rows near = {work->matched, 0};
    nkb_profile profile;
    bool compiles = nkb_profile_compile(settings, &profile) == NKB_OK;
    for (size_t row = 0; compiles && row < rows.count; row++) {
        if (nkb_fit_row_error(&exact, &profile, &rows.items[row]) <= max_error) {
            near.items[near.count++] = rows.items[row];
        }
    }
    return near;
}

/* Rounding errors are seldom at their largest, so many rounded rows together fix a value more closely than each row's
 * own tolerance does. */
static void limit_squared_error(nkb_workspace *work, nkb_objective *matched, nkb_settings *settings) {
    size_t rounded = 0;
    for (size_t row = 0; row < matched->rows.count; row++) {
        rounded += matched->rows.items[row].rounding[0] + matched->rows.items[row].rounding[2] > 1;
    }
    if (rounded < NKB_FEWEST_FIT_HITS) {
        return;
    }
    nkb_settings best = *settings;
    (void)fit_roughly(work, matched, matched->rows, nkb_numeric_keys_in(&best), &best);
    nkb_least_squares(work, matched, nkb_numeric_keys_in(&best), &best);
    *settings = nkb_matches_all(matched, &best) ? best : *settings;
    matched->max_squared_error =
        horizontal_squared_error(matched->rows, settings) * (1 + CHI_SQUARED / (2 * (double)rounded));
}

nkb_objective nkb_matched_rows(nkb_workspace *work, nkb_rows rows, nkb_settings *settings) {
    /* Pairs of the tolerance to try and the one to return: the true values need a little more than the best-fitting
     * ones. */
    static const double tolerances[][2] = {{0, 0}, {0.05, 0.15}, {0.2, 0.4}, {0.5, 0.8}, {ONE_UNIT, ONE_UNIT}};
    nkb_objective matched = {rows_within(work, rows, settings, NKB_OUTLIER_ERROR), NKB_SQUARED_LOSS, 0, false};
    for (size_t level = 0; level < sizeof tolerances / sizeof *tolerances; level++) {
        matched.tolerance = tolerances[level][0];
        if (nkb_match_all(work, &matched, nkb_numeric_keys_in(settings), 0, settings)) {
            matched.tolerance = tolerances[level][1];
            limit_squared_error(work, &matched, settings);
            return matched;
        }
    }
    /* Some rows are just over one unit off. Those just under would leave no room for a round value. */
    matched.rows = rows_within(work, rows, settings, 0.8);
    return matched;
}
