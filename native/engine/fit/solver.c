/* nkb_fit_solve: holds some rows out for validation, samples the rest, and chooses among the algorithms. The search
 * sees a bounded sample, which grows by the rows that its answer misses. So a long recording costs only a few more
 * passes. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "math/random.h"
#include "steps.h"

enum {
    HELD_OUT_ONE_IN = 5,
    FIRST_SAMPLE = 400,
    ADDED_MISSES = 80,
    MAX_ROUNDS = 4,
    KIND_COUNT = (NKB_ROD + 1) << 7,
};
_Static_assert(FIRST_SAMPLE + 2 * MAX_ROUNDS * ADDED_MISSES <= NKB_MAX_SAMPLED, "the sample has room for each round");

typedef struct fit_answer {
    nkb_settings by_algorithm[NKB_SERVER];
    bool is_as_good[NKB_SERVER];
    nkb_algorithm chosen;
    double tolerance;
} fit_answer;

typedef struct fit_solver {
    nkb_workspace work;
    nkb_settings candidates[NKB_SERVER];
    fit_answer answer, next;
    nkb_observation sampled[NKB_MAX_SAMPLED];
    nkb_rows sample;
    bool is_sampled[]; /* by row */
} fit_solver;

static void shuffle(nkb_rows rows, uint64_t *random) {
    for (size_t left = rows.count; left > 1; left--) {
        nkb_observation *drawn = &rows.items[nkb_random_bits(random) % left];
        nkb_observation last = rows.items[left - 1];
        rows.items[left - 1] = *drawn;
        *drawn = last;
    }
}

static size_t kind_of(const nkb_hit *hit) {
    const bool traits[] = {hit->sprinting,
                           hit->level > 0,
                           hit->victim_airborne,
                           hit->resistance > 0,
                           hit->victim_velocity.y > 0,
                           hit->victim_velocity.x != 0 || hit->victim_velocity.z != 0,
                           nkb_threshold_measure(NKB_START_RANGE, hit) > 3};
    size_t kind = hit->attack;
    for (size_t trait = 0; trait < sizeof traits / sizeof *traits; trait++) {
        kind = 2 * kind + traits[trait];
    }
    return kind;
}

/* Stratified sampling: a few rows of each kind before many of any, so that rare hits are seen. With `missed_by`, takes
 * only rows that this profile misses. Returns how many it took. */
static size_t add_to_sample(fit_solver *solver, nkb_rows pool, const nkb_profile *missed_by, size_t wanted) {
    const nkb_objective objective = {.tolerance = solver->answer.tolerance};
    uint16_t taken[KIND_COUNT] = {0};
    size_t added = 0;
    for (size_t quota = 1; quota < 4 * (size_t)FIRST_SAMPLE; quota *= 4) {
        for (size_t row = 0; row < pool.count && added < wanted; row++) {
            const nkb_observation *item = &pool.items[row];
            size_t kind = kind_of(&item->hit);
            if (!solver->is_sampled[row] && taken[kind] < quota &&
                (!missed_by || nkb_fit_row_error(&objective, missed_by, item) > NKB_FLOAT_ERROR)) {
                solver->is_sampled[row] = true;
                solver->sample.items[solver->sample.count++] = *item;
                taken[kind]++;
                added++;
            }
        }
    }
    return added;
}

static size_t misses_of(nkb_rows rows, const nkb_settings *settings) {
    return nkb_fit_misses(&(nkb_objective){.rows = rows}, settings, NKB_OUTLIER_ERROR);
}

static size_t penalized_misses(nkb_rows rows, const nkb_settings *settings) {
    return misses_of(rows, settings) + NKB_KEY_PENALTY * (size_t)nkb_count_keys(nkb_optional_keys_in(settings));
}

/* Lower is better: the fewest misses and optional keys, then the tightest match, then the fewest changed keys. */
static double rank_of(const fit_solver *solver, nkb_rows pool, const nkb_settings *settings, double tolerance) {
    if (misses_of(pool, settings) >= nkb_fit_max_misses(pool)) {
        /* With so few rows matched, the cost says more than the count of misses. */
        double behind_all_others = (double)pool.count + NKB_KEY_PENALTY * NKB_FIT_KEY_COUNT;
        return behind_all_others + nkb_fit_cost(&(nkb_objective){solver->sample, NKB_BOUNDED_LOSS}, settings);
    }
    return (double)penalized_misses(pool, settings) + tolerance / 2 + nkb_count_keys(nkb_changed_keys(settings)) * 1e-3;
}

static void answer_from_sample(fit_solver *solver, nkb_rows pool, fit_answer *answer) {
    nkb_search(&solver->work, solver->sample, solver->candidates);
    size_t fewest = nkb_fit_max_misses(pool);
    for (nkb_algorithm algorithm = 0; algorithm < NKB_SERVER; algorithm++) {
        size_t score = penalized_misses(pool, &solver->candidates[algorithm]);
        fewest = score < fewest ? score : fewest;
    }
    answer->chosen = NKB_VANILLA;
    answer->tolerance = 0;
    double best = INFINITY;
    for (nkb_algorithm algorithm = 0; algorithm < NKB_SERVER; algorithm++) {
        nkb_settings *settings = &answer->by_algorithm[algorithm];
        *settings = solver->candidates[algorithm];
        double tolerance = NKB_OUTLIER_ERROR;
        /* Rounding may remove optional keys, but hardly any misses. */
        if (misses_of(pool, settings) <= fewest) {
            nkb_objective matched = nkb_matched_rows(&solver->work, solver->sample, settings);
            nkb_round_values(&solver->work, &matched, settings);
            tolerance = matched.tolerance;
        }
        double rank = rank_of(solver, pool, settings, tolerance);
        if (rank < best) {
            best = rank;
            answer->chosen = algorithm;
            answer->tolerance = tolerance;
        }
    }
    size_t chosen_score = penalized_misses(pool, &answer->by_algorithm[answer->chosen]);
    for (nkb_algorithm algorithm = 0; algorithm < NKB_SERVER; algorithm++) {
        answer->is_as_good[algorithm] =
            algorithm != answer->chosen && penalized_misses(pool, &answer->by_algorithm[algorithm]) <= chosen_score;
    }
}

static const nkb_settings *settings_of(const fit_answer *answer) {
    return &answer->by_algorithm[answer->chosen];
}

static size_t inexact_rows(nkb_rows pool, const fit_answer *answer, double tolerance) {
    return nkb_fit_misses(&(nkb_objective){.rows = pool, .tolerance = tolerance}, settings_of(answer), NKB_FLOAT_ERROR);
}

static bool is_better(nkb_rows pool, const fit_answer *next, const fit_answer *last) {
    size_t now = penalized_misses(pool, settings_of(next));
    size_t before = penalized_misses(pool, settings_of(last));
    if (now != before) {
        return now < before;
    }
    double tolerance = fmax(next->tolerance, last->tolerance);
    return inexact_rows(pool, next, tolerance) < inexact_rows(pool, last, tolerance);
}

/* True if the answer changed. */
static bool refit_with_misses(fit_solver *solver, nkb_rows pool) {
    bool has_changed = false;
    for (int round = 0; round < MAX_ROUNDS; round++) {
        nkb_profile profile;
        bool is_hopeless = misses_of(pool, settings_of(&solver->answer)) > pool.count / 4 * 3;
        if (is_hopeless || nkb_profile_compile(settings_of(&solver->answer), &profile) != NKB_OK) {
            break;
        }
        size_t added = add_to_sample(solver, pool, &profile, ADDED_MISSES);
        (void)add_to_sample(solver, pool, NULL, ADDED_MISSES - added);
        if (added == 0) {
            break;
        }
        answer_from_sample(solver, pool, &solver->next);
        if (!is_better(pool, &solver->next, &solver->answer)) {
            break;
        }
        solver->answer = solver->next;
        has_changed = true;
    }
    return has_changed;
}

static void fill_result(fit_solver *solver, nkb_rows all, nkb_fit_result *result) {
    const fit_answer *answer = &solver->answer;
    result->settings = *settings_of(answer);
    size_t needed = 0;
    for (size_t row = 0; row < all.count; row++) {
        needed += all.items[row].is_velocity_guessed ? NKB_MIN_GUESSED_PERCENT : NKB_LEAST_FIT_PERCENT;
    }
    result->fits = nkb_fit_errors_of(all, &result->settings).close * 100 >= needed;
    if (!result->fits) {
        return;
    }
    nkb_settings moved = result->settings;
    nkb_objective matched = nkb_matched_rows(&solver->work, solver->sample, &moved);
    matched.tolerance = fmax(matched.tolerance, answer->tolerance);
    nkb_find_uncertainty(&solver->work, &matched, all, result);
    size_t misses = misses_of(all, &result->settings);
    for (nkb_algorithm algorithm = 0; algorithm < NKB_SERVER; algorithm++) {
        const nkb_settings *rival = &answer->by_algorithm[algorithm];
        result->is_rival[algorithm] = answer->is_as_good[algorithm] && misses_of(all, rival) <= misses;
        result->against_rival[algorithm] = nkb_distinguishing_hits(&result->settings, rival);
    }
}

nkb_status nkb_fit_solve(nkb_observation *observations, size_t count, nkb_fit_result *result) {
    bool has_projectiles = false;
    for (size_t row = 0; row < count; row++) {
        if (nkb_fit_use_of(&observations[row].hit) != NKB_FIT_USABLE) {
            return NKB_INVALID;
        }
        has_projectiles |= observations[row].hit.attack >= NKB_ARROW;
    }
    if (count < NKB_FEWEST_FIT_HITS) {
        return NKB_INVALID;
    }
    fit_solver *solver = calloc(1, sizeof *solver + count * sizeof *solver->is_sampled);
    if (!solver) {
        return NKB_NO_MEMORY;
    }
    solver->sample.items = solver->sampled;
    for (nkb_algorithm algorithm = 0; algorithm < NKB_SERVER; algorithm++) {
        solver->candidates[algorithm] = nkb_settings_default(algorithm);
        if (has_projectiles) {
            solver->candidates[algorithm].values[NKB_PROJECTILES] = NKB_BY_PROFILE;
        }
    }
    nkb_rows all = {observations, count};
    nkb_rows kept = {observations, count - count / HELD_OUT_ONE_IN};
    nkb_rows held_out = {observations + kept.count, count - kept.count};
    shuffle(all, &solver->work.random);
    (void)add_to_sample(solver, kept, NULL, FIRST_SAMPLE);
    answer_from_sample(solver, kept, &solver->answer);
    (void)refit_with_misses(solver, kept);
    memset(result, 0, sizeof *result); /* a compound literal would take 5 KB of stack */
    result->held_out = nkb_fit_errors_of(held_out, settings_of(&solver->answer));
    result->was_refitted = refit_with_misses(solver, all);
    fill_result(solver, all, result);
    free(solver);
    return NKB_OK;
}
