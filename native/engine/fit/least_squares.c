/* Levenberg-Marquardt with iteratively reweighted rows. The derivatives are finite differences of the engine's own
 * results. A threshold such as `height-limit` has none, and is searched for between the rows. */
#include <math.h>
#include <stdlib.h>

#include "math/arithmetic.h"
#include "steps.h"

/* The finite-difference step: well above the rounding of the keys that are floats. */
#define PERTURBATION 0x1p-14

enum {
    HITS_PER_COMPILE = 20, /* compiling a profile takes about as long as this many hits */
    MAX_STEPS = 30,
    MAX_THRESHOLD_ROUNDS = 3,
};

static bool perturb(const nkb_settings *settings, nkb_key key, nkb_profile *profile, double *delta) {
    /* The last size gets from friction 0, which discards the velocity, to the largest friction. */
    static const double sizes[] = {PERTURBATION, -PERTURBATION, 16 * PERTURBATION};
    nkb_settings perturbed = *settings;
    double from = nkb_coordinate_of(key, settings->values[key]);
    for (size_t size = 0; size < sizeof sizes / sizeof *sizes; size++) {
        perturbed.values[key] = nkb_value_at(key, from + sizes[size]);
        *delta = nkb_coordinate_of(key, perturbed.values[key]) - from;
        if (fabs(*delta) > PERTURBATION / 2 && nkb_profile_compile(&perturbed, profile) == NKB_OK) {
            return true;
        }
    }
    return false;
}

static void add_row(nkb_workspace *work, const nkb_objective *objective, const nkb_profile *profile,
                    const nkb_observation *row) {
    nkb_axes predicted = nkb_fit_predict(profile, row);
    nkb_axes residual = nkb_fit_residual(objective, row, predicted);
    double horizontal = residual.at[0] * residual.at[0] + residual.at[2] * residual.at[2];
    double vertical = residual.at[1] * residual.at[1];
    if (horizontal + vertical == 0) {
        return;
    }
    const double weights[2] = {nkb_fit_weight(objective->loss, horizontal), nkb_fit_weight(objective->loss, vertical)};
    nkb_axes derivatives[NKB_FIT_KEY_COUNT];
    for (size_t i = 0; i < work->key_count; i++) {
        nkb_axes perturbed = nkb_fit_predict(&work->perturbed[i], row);
        for (int axis = 0; axis < 3; axis++) {
            double change = perturbed.at[axis] - predicted.at[axis];
            derivatives[i].at[axis] = change / work->deltas[i];
            if (residual.at[axis] == 0 || fabs(change) < 1e-8) {
                derivatives[i].at[axis] = 0;
                continue;
            }
            double weighted = weights[axis % 2] * derivatives[i].at[axis];
            work->gradient[i] += weighted * residual.at[axis];
            for (size_t j = 0; j <= i; j++) {
                work->normal[i][j] += weighted * derivatives[j].at[axis];
            }
        }
    }
}

static void linearise(nkb_workspace *work, const nkb_objective *objective, nkb_keys keys,
                      const nkb_settings *settings) {
    nkb_profile profile;
    work->key_count = 0;
    if (nkb_profile_compile(settings, &profile) != NKB_OK) {
        return;
    }
    for (; keys; keys &= keys - 1) {
        nkb_key key = nkb_first_key(keys);
        size_t i = work->key_count;
        if (!nkb_is_threshold(key) && perturb(settings, key, &work->perturbed[i], &work->deltas[i])) {
            work->keys[work->key_count++] = key;
            work->gradient[i] = 0;
            for (size_t j = 0; j <= i; j++) {
                work->normal[i][j] = 0;
            }
        }
    }
    for (size_t row = 0; row < objective->rows.count; row++) {
        add_row(work, objective, &profile, &objective->rows.items[row]);
    }
}

/* The damped normal equations are positive definite, so elimination needs no pivoting. A fixed key keeps its step. */
static void solve(nkb_workspace *work, double damping, const bool *is_fixed, double *steps) {
    size_t count = work->key_count;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < count; j++) {
            double entry = i > j ? work->normal[i][j] : work->normal[j][i];
            work->augmented[i][j] = is_fixed[i] ? 0 : entry;
        }
        work->augmented[i][i] = is_fixed[i] ? 1 : work->normal[i][i] * (1 + damping);
        work->augmented[i][count] = is_fixed[i] ? steps[i] : -work->gradient[i];
    }
    for (size_t pivot = 0; pivot < count; pivot++) {
        for (size_t i = 0; i < count; i++) {
            double factor = i == pivot ? 0 : work->augmented[i][pivot] / work->augmented[pivot][pivot];
            for (size_t j = pivot; j <= count; j++) {
                work->augmented[i][j] -= factor * work->augmented[pivot][j];
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        steps[i] = work->augmented[i][count] / work->augmented[i][i];
    }
}

/* A key that would leave its range is fixed at the bound, and the others are solved for again. */
static nkb_settings take_step(nkb_workspace *work, double damping, const nkb_settings *settings) {
    bool is_fixed[NKB_FIT_KEY_COUNT] = {false};
    double steps[NKB_FIT_KEY_COUNT] = {0};
    for (size_t i = 0; i < work->key_count; i++) {
        is_fixed[i] = !(work->normal[i][i] > 0);
    }
    nkb_settings next = *settings;
    for (bool hits_bound = true; hits_bound;) {
        solve(work, damping, is_fixed, steps);
        hits_bound = false;
        for (size_t i = 0; i < work->key_count && !hits_bound; i++) {
            if (is_fixed[i]) {
                continue;
            }
            nkb_key key = work->keys[i];
            double from = nkb_coordinate_of(key, settings->values[key]);
            next.values[key] = nkb_value_at(key, from + steps[i]);
            double taken = nkb_coordinate_of(key, next.values[key]) - from;
            hits_bound = is_fixed[i] = !(fabs(taken - steps[i]) < 1e-12);
            steps[i] = taken;
        }
    }
    return next;
}

static void levenberg_marquardt(nkb_workspace *work, const nkb_objective *objective, nkb_keys keys,
                                nkb_settings *settings) {
    const double min_damping = 1e-9;
    const double max_damping = 100;
    double damping = 1e-6;
    double cost = nkb_fit_cost(objective, settings);
    for (int step = 0; step < MAX_STEPS && cost > 1e-6; step++) {
        linearise(work, objective, keys, settings);
        work->hits_computed += (work->key_count + 3) * (objective->rows.count + HITS_PER_COMPILE);
        double before = cost;
        while (cost == before && damping < max_damping) {
            nkb_settings next = take_step(work, damping, settings);
            double next_cost = nkb_fit_cost(objective, &next);
            if (next_cost < cost) {
                *settings = next;
                cost = next_cost;
                damping = nkb_at_least(damping / 30, min_damping);
            } else {
                damping = nkb_at_least(damping * 10, 1e-3);
            }
        }
        if (!(before - cost > (objective->loss == NKB_BOUNDED_LOSS ? 0.003 : 0.003 * before))) {
            return;
        }
    }
}

static int by_measure(const void *left, const void *right) {
    const nkb_threshold_row *a = left;
    const nkb_threshold_row *b = right;
    if (a->measure != b->measure) {
        return a->measure < b->measure ? -1 : 1;
    }
    return (a->gain > b->gain) - (a->gain < b->gain);
}

/* Tries every interval between the rows' measures, and sets the key to the middle of the best. True if the key was in
 * another interval. */
static bool fit_threshold(nkb_workspace *work, const nkb_objective *objective, nkb_key key, nkb_settings *settings) {
    const nkb_key_info *info = nkb_key_describe(key);
    nkb_settings extreme = *settings;
    nkb_profile *always = &work->perturbed[0];
    nkb_profile *never = &work->perturbed[1];
    extreme.values[key] = info->minimum;
    bool compiles = nkb_profile_compile(&extreme, always) == NKB_OK;
    extreme.values[key] = info->maximum;
    if (!compiles || nkb_profile_compile(&extreme, never) != NKB_OK) {
        return false;
    }
    size_t count = 0;
    for (size_t row = 0; row < objective->rows.count; row++) {
        const nkb_observation *item = &objective->rows.items[row];
        double gain = nkb_fit_row_cost(objective, always, item) - nkb_fit_row_cost(objective, never, item);
        if (gain != 0) {
            work->threshold_rows[count++] = (nkb_threshold_row){nkb_threshold_measure(key, &item->hit), gain};
        }
    }
    qsort(work->threshold_rows, count, sizeof *work->threshold_rows, by_measure);
    double current = settings->values[key];
    double gain = 0;
    double best = -INFINITY;
    bool has_moved = false;
    for (size_t split = 0; split <= count && count > 0; split++) {
        double low = split > 0 ? work->threshold_rows[split - 1].measure : info->minimum;
        double high = split < count ? work->threshold_rows[split].measure : info->maximum;
        bool is_current = low <= current && (current < high || split == count);
        if ((low < high || split == count) && (gain > best || (gain == best && is_current))) {
            best = gain;
            has_moved = !is_current;
            settings->values[key] = (low + high) / 2;
        }
        gain += split < count ? work->threshold_rows[split].gain : 0;
    }
    return has_moved;
}

void nkb_least_squares(nkb_workspace *work, const nkb_objective *objective, nkb_keys keys, nkb_settings *settings) {
    bool has_moved = true;
    for (int round = 0; round < MAX_THRESHOLD_ROUNDS && has_moved; round++) {
        levenberg_marquardt(work, objective, keys, settings);
        has_moved = false;
        for (nkb_keys rest = keys; rest; rest &= rest - 1) {
            nkb_key key = nkb_first_key(rest);
            has_moved |= nkb_is_threshold(key) && fit_threshold(work, objective, key, settings);
        }
    }
}
