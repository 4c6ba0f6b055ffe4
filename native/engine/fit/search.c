/* Random restarts. Each one redraws a few keys of the best settings, and fits them to a few rows, many of which the
 * best settings miss. If the result is better on all the rows, it becomes the best. The horizontal axis goes first,
 * because it tells the algorithms apart. */
#include <math.h>

#include "math/random.h"
#include "steps.h"

/* A least-squares fit to exact packets leaves no row with a larger error. */
#define CONVERGED_ERROR 0.6

/* The budget of one axis's search, in hits computed for each row. */
#define HITS_PER_ROW UINT64_C(6000)

typedef enum effort {
    QUICK,         /* a few restarts of the formula's keys */
    THOROUGH,      /* many restarts of them */
    OPTIONAL_KEYS, /* the optional keys too */
} effort;

typedef struct search {
    nkb_workspace *work;
    nkb_objective objective;
    nkb_keys keys;     /* of this axis */
    nkb_keys optional; /* those that it may set */
    nkb_settings best;
    double score;
} search;

static bool one_in(search *state, uint64_t times) {
    return nkb_random_bits(&state->work->random) % times == 0;
}

static nkb_key random_key(search *state, nkb_keys keys) {
    for (uint64_t skipped = nkb_random_bits(&state->work->random) % (uint64_t)nkb_count_keys(keys); skipped > 0;
         skipped--) {
        keys &= keys - 1;
    }
    return nkb_first_key(keys);
}

static double penalty_of(const nkb_settings *settings) {
    return NKB_KEY_PENALTY * nkb_count_keys(nkb_optional_keys_in(settings));
}

static double score_of(const nkb_objective *objective, const nkb_settings *settings) {
    return nkb_fit_cost(objective, settings) + penalty_of(settings);
}

static void fit_to(search *state, nkb_rows rows, nkb_loss loss, nkb_settings *settings) {
    nkb_objective objective = {rows, loss, NKB_INTERVAL_MIDDLE, state->objective.ignores_vertical};
    nkb_least_squares(state->work, &objective, nkb_numeric_keys_in(settings) & state->keys, settings);
}

static nkb_settings without(search *state, nkb_settings settings, nkb_key key) {
    nkb_reset_key(&settings, key);
    fit_to(state, state->objective.rows, NKB_BOUNDED_LOSS, &settings);
    return settings;
}

static void refine_and_keep(search *state, nkb_settings settings) {
    fit_to(state, state->objective.rows, NKB_BOUNDED_LOSS, &settings);
    for (nkb_keys rest = nkb_optional_keys_in(&settings) & state->keys; rest; rest &= rest - 1) {
        nkb_settings fewer = without(state, settings, nkb_first_key(rest));
        if (score_of(&state->objective, &fewer) < score_of(&state->objective, &settings)) {
            settings = fewer;
        }
    }
    double score = score_of(&state->objective, &settings);
    if (score < state->score) {
        state->best = settings;
        state->score = score;
    }
}

static nkb_keys keys_to_redraw(search *state, nkb_settings *settings) {
    nkb_keys numbers = nkb_numeric_keys_in(settings) & state->keys;
    nkb_keys redrawn = numbers & nkb_random_bits(&state->work->random);
    if (!state->optional) {
        return one_in(state, 4) ? numbers : redrawn;
    }
    redrawn = one_in(state, 3) ? redrawn : 0;
    nkb_keys set = nkb_optional_keys_in(settings) & state->keys;
    while (set && one_in(state, 3)) {
        nkb_reset_key(settings, random_key(state, set));
    }
    do {
        redrawn |= NKB_KEY(random_key(state, state->optional));
    } while (one_in(state, 3));
    if (redrawn & NKB_KEY(NKB_HEIGHT_LIMIT_VERTICAL)) {
        redrawn |= NKB_KEY(NKB_HEIGHT_LIMIT);
    }
    return redrawn;
}

static void try_random_restart(search *state) {
    size_t count = (size_t)NKB_MAX_PICKED >> nkb_random_bits(&state->work->random) % 3;
    nkb_rows picked = nkb_pick_rows(state->work, &state->objective, &state->best, CONVERGED_ERROR, count);
    nkb_settings settings = state->best;
    for (nkb_keys rest = keys_to_redraw(state, &settings); rest; rest &= rest - 1) {
        nkb_key key = nkb_first_key(rest);
        settings.values[key] = nkb_draw_value(settings.algorithm, key, picked.items, &state->work->random);
    }
    if (!state->optional || !one_in(state, 4)) {
        fit_to(state, picked, one_in(state, 2) ? NKB_SQUARED_LOSS : NKB_ABSOLUTE_LOSS, &settings);
    }
    fit_to(state, picked, NKB_BOUNDED_LOSS, &settings);
    /* A fit to a few rows is rough, so one that matches them all is refined even if it scores worse. */
    nkb_objective tried = state->objective;
    tried.rows = picked;
    bool is_promising = !state->optional && nkb_fit_misses(&tried, &settings, NKB_OUTLIER_ERROR) == 0;
    if (is_promising || score_of(&state->objective, &settings) < state->score + (state->optional ? 0 : -0.1)) {
        refine_and_keep(state, settings);
    }
}

/* The optional keys that change some row at an end of their range. */
static nkb_keys keys_with_effect(const search *state) {
    nkb_keys found = 0;
    for (nkb_keys rest = state->keys & ~nkb_formula_keys(state->best.algorithm); rest; rest &= rest - 1) {
        nkb_key key = nkb_first_key(rest);
        nkb_settings settings = state->best;
        settings.values[NKB_HEIGHT_LIMIT] = key == NKB_HEIGHT_LIMIT_VERTICAL ? 0 : NAN;
        settings.values[NKB_HEIGHT_LIMIT_VERTICAL] = -NKB_PACKET_LIMIT;
        double cost = nkb_fit_cost(&state->objective, &settings);
        const double ends[] = {nkb_key_describe(key)->minimum, nkb_key_describe(key)->maximum};
        for (size_t end = 0; end < 2; end++) {
            settings.values[key] = ends[end];
            found |= cost != nkb_fit_cost(&state->objective, &settings) ? NKB_KEY(key) : 0;
        }
    }
    return found;
}

/* The bounded loss also rewards a key that only brings outliers a little closer, so count misses instead. */
static void drop_needless_keys(search *state) {
    for (nkb_keys rest = nkb_optional_keys_in(&state->best) & state->optional; rest; rest &= rest - 1) {
        nkb_settings fewer = without(state, state->best, nkb_first_key(rest));
        size_t misses = nkb_fit_misses(&state->objective, &state->best, NKB_OUTLIER_ERROR);
        if (misses < nkb_fit_max_misses(state->objective.rows) &&
            nkb_fit_misses(&state->objective, &fewer, NKB_OUTLIER_ERROR) <= misses + NKB_KEY_PENALTY) {
            state->best = fewer;
        }
    }
}

static bool is_done(const search *state, effort level) {
    if (level != OPTIONAL_KEYS) {
        double max_error = level == QUICK ? CONVERGED_ERROR : NKB_OUTLIER_ERROR;
        return nkb_fit_misses(&state->objective, &state->best, max_error) == 0;
    }
    /* Two optional keys may be doing the work of one. */
    return nkb_count_keys(nkb_optional_keys_in(&state->best) & state->keys) < 2 &&
           nkb_fit_misses(&state->objective, &state->best, NKB_OUTLIER_ERROR) <= NKB_KEY_PENALTY;
}

static void improve(nkb_workspace *work, const nkb_objective *objective, effort level, nkb_settings *settings) {
    nkb_algorithm algorithm = settings->algorithm;
    nkb_keys keys = objective->ignores_vertical ? nkb_horizontal_keys(algorithm) : nkb_vertical_keys(algorithm);
    search state = {work, *objective, keys, 0, *settings, score_of(objective, settings)};
    int formula_keys = nkb_count_keys(keys & nkb_formula_keys(algorithm));
    int patience = level == QUICK ? 2 * formula_keys : 8 * formula_keys * formula_keys;
    if (level == OPTIONAL_KEYS) {
        state.optional = keys_with_effect(&state);
        patience = 20 * nkb_count_keys(state.optional);
    }
    if (!is_done(&state, level)) {
        refine_and_keep(&state, state.best);
    }
    /* Counted in work and not in time, so that the answer repeats. */
    uint64_t budget = work->hits_computed + HITS_PER_ROW * (objective->rows.count + 50);
    for (int stalled = 0; stalled < patience && work->hits_computed < budget && !is_done(&state, level);) {
        double before = state.score;
        try_random_restart(&state);
        stalled = state.score < before * 0.99 - 0.2 ? 0 : stalled + 1;
    }
    drop_needless_keys(&state);
    *settings = state.best;
}

void nkb_search(nkb_workspace *work, nkb_rows rows, nkb_settings candidates[NKB_SERVER]) {
    const nkb_objective horizontal = {rows, NKB_BOUNDED_LOSS, 0, true};
    const nkb_objective all_axes = {rows, NKB_BOUNDED_LOSS, 0, false};
    double best_score = INFINITY;
    for (effort level = QUICK; level <= OPTIONAL_KEYS; level++) {
        bool is_searched[NKB_SERVER];
        for (nkb_algorithm algorithm = 0; algorithm < NKB_SERVER; algorithm++) {
            nkb_settings *settings = &candidates[algorithm];
            is_searched[algorithm] = score_of(&horizontal, settings) <= 3 * best_score + 0.05 * (double)rows.count;
            if (is_searched[algorithm]) {
                improve(work, &horizontal, level, settings);
            }
        }
        double best_horizontal = INFINITY;
        for (nkb_algorithm algorithm = 0; algorithm < NKB_SERVER; algorithm++) {
            best_horizontal = fmin(best_horizontal, score_of(&horizontal, &candidates[algorithm]));
        }
        for (nkb_algorithm algorithm = 0; algorithm < NKB_SERVER; algorithm++) {
            nkb_settings *settings = &candidates[algorithm];
            if (is_searched[algorithm] &&
                score_of(&horizontal, settings) <= 1.5 * best_horizontal + 3 * NKB_KEY_PENALTY) {
                improve(work, &all_axes, level, settings);
                best_score = fmin(best_score, score_of(&all_axes, settings));
            }
        }
    }
}
