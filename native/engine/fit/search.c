/* Each guess redraws a few keys of the best settings, and descends on a few rows, many of which the best misses. A
 * guess that then does better on all the rows takes its place. The horizontal goes first, since it tells the
 * algorithms apart and leaves the vertical little to do. */
#include "search.h"

#include <math.h>

#include "math/random.h"

/* A least-squares fit to exact packets leaves no row farther out. */
#define SETTLED 0.6

/* The most that one direction's search may compute. */
#define HITS_PER_ROW UINT64_C(6000)

typedef enum effort {
    GLANCE,
    PLAIN,
    EXTENDED,
} effort;

typedef struct search {
    nkb_workspace *work;
    nkb_goal goal;
    nkb_keys keys;     /* of this direction */
    nkb_keys optional; /* those that it may set */
    nkb_settings best;
    double score;
} search;

static bool one_in(search *state, uint64_t times) {
    return nkb_random_bits(&state->work->random) % times == 0;
}

static nkb_key any_of(search *state, nkb_keys keys) {
    for (uint64_t skipped = nkb_random_bits(&state->work->random) % (uint64_t)nkb_count_keys(keys); skipped > 0;
         skipped--) {
        keys &= keys - 1;
    }
    return nkb_first_key(keys);
}

static double price_of(const nkb_settings *settings) {
    return NKB_KEY_PRICE * nkb_count_keys(nkb_optional_keys_in(settings));
}

static double score_of(const nkb_goal *goal, const nkb_settings *settings) {
    return nkb_fit_cost(goal, settings) + price_of(settings);
}

static void descend_on(search *state, nkb_rows rows, nkb_loss loss, nkb_settings *settings) {
    nkb_goal goal = {rows, loss, NKB_MIDDLE, state->goal.ignores_vertical};
    nkb_least_squares(state->work, &goal, nkb_numbers_in(settings) & state->keys, settings);
}

static bool offer(search *state, const nkb_settings *settings) {
    double score = score_of(&state->goal, settings);
    if (!(score < state->score)) {
        return false;
    }
    state->best = *settings;
    state->score = score;
    return true;
}

static nkb_settings without(search *state, nkb_settings settings, nkb_key key) {
    nkb_reset_key(&settings, key);
    descend_on(state, state->goal.rows, NKB_BOUNDED, &settings);
    return settings;
}

static void polish_and_offer(search *state, nkb_settings settings) {
    descend_on(state, state->goal.rows, NKB_BOUNDED, &settings);
    for (nkb_keys rest = nkb_optional_keys_in(&settings) & state->keys; rest; rest &= rest - 1) {
        nkb_settings fewer = without(state, settings, nkb_first_key(rest));
        if (score_of(&state->goal, &fewer) < score_of(&state->goal, &settings)) {
            settings = fewer;
        }
    }
    (void)offer(state, &settings);
}

static nkb_keys keys_to_redraw(search *state, nkb_settings *settings) {
    nkb_keys numbers = nkb_numbers_in(settings) & state->keys;
    nkb_keys redrawn = numbers & nkb_random_bits(&state->work->random);
    if (!state->optional) {
        return one_in(state, 4) ? numbers : redrawn;
    }
    redrawn = one_in(state, 3) ? redrawn : 0;
    nkb_keys set = nkb_optional_keys_in(settings) & state->keys;
    while (set && one_in(state, 3)) {
        nkb_reset_key(settings, any_of(state, set));
    }
    do {
        redrawn |= NKB_KEY(any_of(state, state->optional));
    } while (one_in(state, 3));
    if (redrawn & NKB_KEY(NKB_HEIGHT_LIMIT_VERTICAL)) {
        redrawn |= NKB_KEY(NKB_HEIGHT_LIMIT);
    }
    return redrawn;
}

static void guess(search *state) {
    size_t count = (size_t)NKB_MAX_PICKED >> nkb_random_bits(&state->work->random) % 3;
    nkb_rows picked = nkb_pick_rows(state->work, &state->goal, &state->best, SETTLED, count);
    nkb_settings settings = state->best;
    for (nkb_keys rest = keys_to_redraw(state, &settings); rest; rest &= rest - 1) {
        nkb_key key = nkb_first_key(rest);
        settings.values[key] = nkb_draw_value(settings.algorithm, key, picked.items, &state->work->random);
    }
    if (!state->optional || !one_in(state, 4)) {
        descend_on(state, picked, one_in(state, 2) ? NKB_SQUARED : NKB_ABSOLUTE, &settings);
    }
    descend_on(state, picked, NKB_BOUNDED, &settings);
    /* A fit to a few rows is rough, so one that matches them all deserves its polish even if it scores worse. */
    nkb_goal tried = state->goal;
    tried.rows = picked;
    bool is_promising = !state->optional && nkb_fit_misses(&tried, &settings, NKB_MISS) == 0;
    if (is_promising || score_of(&state->goal, &settings) < state->score + (state->optional ? 0 : -0.1)) {
        polish_and_offer(state, settings);
    }
}

/* The optional keys that change some row at an end of their range. */
static nkb_keys keys_with_effect(const search *state) {
    nkb_keys found = 0;
    for (nkb_keys rest = state->keys & ~nkb_plain_keys(state->best.algorithm); rest; rest &= rest - 1) {
        nkb_key key = nkb_first_key(rest);
        nkb_settings settings = state->best;
        settings.values[NKB_HEIGHT_LIMIT] = key == NKB_HEIGHT_LIMIT_VERTICAL ? 0 : NAN;
        settings.values[NKB_HEIGHT_LIMIT_VERTICAL] = -NKB_PACKET_LIMIT;
        double cost = nkb_fit_cost(&state->goal, &settings);
        const double ends[] = {nkb_key_describe(key)->minimum, nkb_key_describe(key)->maximum};
        for (size_t end = 0; end < 2; end++) {
            settings.values[key] = ends[end];
            found |= cost != nkb_fit_cost(&state->goal, &settings) ? NKB_KEY(key) : 0;
        }
    }
    return found;
}

/* The bounded cost also rewards a key for bringing strays a little nearer. */
static void drop_unearned_keys(search *state) {
    for (nkb_keys rest = nkb_optional_keys_in(&state->best) & state->optional; rest; rest &= rest - 1) {
        nkb_settings fewer = without(state, state->best, nkb_first_key(rest));
        size_t misses = nkb_fit_misses(&state->goal, &state->best, NKB_MISS);
        if (misses < nkb_fit_max_misses(state->goal.rows) &&
            nkb_fit_misses(&state->goal, &fewer, NKB_MISS) <= misses + NKB_KEY_PRICE) {
            state->best = fewer;
        }
    }
}

static bool is_done(const search *state, effort level) {
    if (level != EXTENDED) {
        return nkb_fit_misses(&state->goal, &state->best, level == GLANCE ? SETTLED : NKB_MISS) == 0;
    }
    /* Two optional keys may be doing the work of one. */
    return nkb_count_keys(nkb_optional_keys_in(&state->best) & state->keys) < 2 &&
           nkb_fit_misses(&state->goal, &state->best, NKB_MISS) <= NKB_KEY_PRICE;
}

static void improve(nkb_workspace *work, const nkb_goal *goal, effort level, nkb_settings *settings) {
    nkb_algorithm algorithm = settings->algorithm;
    nkb_keys keys = goal->ignores_vertical ? nkb_horizontal_keys(algorithm) : nkb_vertical_keys(algorithm);
    search state = {work, *goal, keys, 0, *settings, score_of(goal, settings)};
    int plain = nkb_count_keys(keys & nkb_plain_keys(algorithm));
    int patience = level == GLANCE ? 2 * plain : 8 * plain * plain;
    if (level == EXTENDED) {
        state.optional = keys_with_effect(&state);
        patience = 20 * nkb_count_keys(state.optional);
    }
    if (!is_done(&state, level)) {
        polish_and_offer(&state, state.best);
    }
    /* Counted in work and not in time, so that the answer repeats. */
    uint64_t budget = work->spent + HITS_PER_ROW * (goal->rows.count + 50);
    for (int idle = 0; idle < patience && work->spent < budget && !is_done(&state, level);) {
        double before = state.score;
        guess(&state);
        idle = state.score < before * 0.99 - 0.2 ? 0 : idle + 1;
    }
    drop_unearned_keys(&state);
    *settings = state.best;
}

void nkb_search(nkb_workspace *work, nkb_rows rows, nkb_settings candidates[NKB_SERVER]) {
    const nkb_goal along = {rows, NKB_BOUNDED, 0, true};
    const nkb_goal whole = {rows, NKB_BOUNDED, 0, false};
    double leading = INFINITY;
    for (effort level = GLANCE; level <= EXTENDED; level++) {
        bool is_searched[NKB_SERVER];
        for (nkb_algorithm algorithm = 0; algorithm < NKB_SERVER; algorithm++) {
            nkb_settings *settings = &candidates[algorithm];
            is_searched[algorithm] = score_of(&along, settings) <= 3 * leading + 0.05 * (double)rows.count;
            if (is_searched[algorithm]) {
                improve(work, &along, level, settings);
            }
        }
        double leading_along = INFINITY;
        for (nkb_algorithm algorithm = 0; algorithm < NKB_SERVER; algorithm++) {
            leading_along = fmin(leading_along, score_of(&along, &candidates[algorithm]));
        }
        for (nkb_algorithm algorithm = 0; algorithm < NKB_SERVER; algorithm++) {
            nkb_settings *settings = &candidates[algorithm];
            if (is_searched[algorithm] && score_of(&along, settings) <= 1.5 * leading_along + 3 * NKB_KEY_PRICE) {
                improve(work, &whole, level, settings);
                leading = fmin(leading, score_of(&whole, settings));
            }
        }
    }
}
