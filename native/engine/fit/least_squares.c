/* Levenberg-Marquardt with reweighting. The slopes are differences of the engine's own results. */
#include "least_squares.h"

#include <math.h>
#include <stdlib.h>

#include "math/arithmetic.h"
#include "math/random.h"

/* Well above the rounding of the keys that are floats. */
#define NUDGE 0x1p-14

enum {
    HITS_PER_COMPILE = 20, /* in time */
    MAX_STEPS = 30,
    MAX_CUT_ROUNDS = 3,
};

typedef struct unknowns {
    size_t count;
    nkb_key keys[NKB_FIT_KEY_COUNT];
    double nudges[NKB_FIT_KEY_COUNT], gradient[NKB_FIT_KEY_COUNT];
} unknowns;

static bool nudge(const nkb_settings *settings, nkb_key key, nkb_profile *profile, double *distance) {
    /* The last one leads from friction 0 to the largest. */
    static const double sizes[] = {NUDGE, -NUDGE, 16 * NUDGE};
    nkb_settings nudged = *settings;
    double from = nkb_coordinate_of(key, settings->values[key]);
    for (size_t size = 0; size < sizeof sizes / sizeof *sizes; size++) {
        nudged.values[key] = nkb_value_at(key, from + sizes[size]);
        *distance = nkb_coordinate_of(key, nudged.values[key]) - from;
        if (fabs(*distance) > NUDGE / 2 && nkb_profile_compile(&nudged, profile) == NKB_OK) {
            return true;
        }
    }
    return false;
}

static void add_row(nkb_workspace *work, const nkb_goal *goal, const nkb_profile *profile, const nkb_observation *row,
                    unknowns *moving) {
    nkb_axes predicted = nkb_fit_predict(profile, row);
    nkb_axes residual = nkb_fit_residual(goal, row, predicted);
    double along = residual.at[0] * residual.at[0] + residual.at[2] * residual.at[2];
    double upwards = residual.at[1] * residual.at[1];
    if (along + upwards == 0) {
        return;
    }
    const double weights[2] = {nkb_fit_weight(goal->loss, along), nkb_fit_weight(goal->loss, upwards)};
    nkb_axes slopes[NKB_FIT_KEY_COUNT];
    for (size_t i = 0; i < moving->count; i++) {
        nkb_axes nudged = nkb_fit_predict(&work->nudged[i], row);
        for (int axis = 0; axis < 3; axis++) {
            double change = nudged.at[axis] - predicted.at[axis];
            slopes[i].at[axis] = change / moving->nudges[i];
            if (residual.at[axis] == 0 || fabs(change) < 1e-8) {
                slopes[i].at[axis] = 0;
                continue;
            }
            double weighted = weights[axis % 2] * slopes[i].at[axis];
            moving->gradient[i] += weighted * residual.at[axis];
            for (size_t j = 0; j <= i; j++) {
                work->normal[i][j] += weighted * slopes[j].at[axis];
            }
        }
    }
}

static void linearise(nkb_workspace *work, const nkb_goal *goal, nkb_keys keys, const nkb_settings *settings,
                      unknowns *moving) {
    nkb_profile profile;
    moving->count = 0;
    if (nkb_profile_compile(settings, &profile) != NKB_OK) {
        return;
    }
    for (; keys; keys &= keys - 1) {
        nkb_key key = nkb_first_key(keys);
        size_t i = moving->count;
        if (!nkb_is_threshold(key) && nudge(settings, key, &work->nudged[i], &moving->nudges[i])) {
            moving->keys[moving->count++] = key;
            moving->gradient[i] = 0;
            for (size_t j = 0; j <= i; j++) {
                work->normal[i][j] = 0;
            }
        }
    }
    for (size_t row = 0; row < goal->rows.count; row++) {
        add_row(work, goal, &profile, &goal->rows.items[row], moving);
    }
}

/* The damped normal equations are positive definite, so elimination needs no pivoting. A held key keeps its step. */
static void solve(nkb_workspace *work, const unknowns *moving, double damping, const bool *is_held, double *steps) {
    size_t count = moving->count;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < count; j++) {
            double entry = i > j ? work->normal[i][j] : work->normal[j][i];
            work->reduced[i][j] = is_held[i] ? 0 : entry;
        }
        work->reduced[i][i] = is_held[i] ? 1 : work->normal[i][i] * (1 + damping);
        work->reduced[i][count] = is_held[i] ? steps[i] : -moving->gradient[i];
    }
    for (size_t pivot = 0; pivot < count; pivot++) {
        for (size_t i = 0; i < count; i++) {
            double factor = i == pivot ? 0 : work->reduced[i][pivot] / work->reduced[pivot][pivot];
            for (size_t j = pivot; j <= count; j++) {
                work->reduced[i][j] -= factor * work->reduced[pivot][j];
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        steps[i] = work->reduced[i][count] / work->reduced[i][i];
    }
}

/* A key that would leave its range is held at the edge, and the others are solved for again. */
static nkb_settings stepped(nkb_workspace *work, const unknowns *moving, double damping, const nkb_settings *settings) {
    bool is_held[NKB_FIT_KEY_COUNT] = {false};
    double steps[NKB_FIT_KEY_COUNT] = {0};
    for (size_t i = 0; i < moving->count; i++) {
        is_held[i] = !(work->normal[i][i] > 0);
    }
    nkb_settings next = *settings;
    for (bool meets_edge = true; meets_edge;) {
        solve(work, moving, damping, is_held, steps);
        meets_edge = false;
        for (size_t i = 0; i < moving->count && !meets_edge; i++) {
            if (is_held[i]) {
                continue;
            }
            nkb_key key = moving->keys[i];
            double from = nkb_coordinate_of(key, settings->values[key]);
            next.values[key] = nkb_value_at(key, from + steps[i]);
            double taken = nkb_coordinate_of(key, next.values[key]) - from;
            meets_edge = is_held[i] = !(fabs(taken - steps[i]) < 1e-12);
            steps[i] = taken;
        }
    }
    return next;
}

static void follow_slopes(nkb_workspace *work, const nkb_goal *goal, nkb_keys keys, nkb_settings *settings) {
    const double least_damping = 1e-9;
    const double most_damping = 100;
    double damping = 1e-6;
    double cost = nkb_fit_cost(goal, settings);
    for (int step = 0; step < MAX_STEPS && cost > 1e-6; step++) {
        unknowns moving;
        linearise(work, goal, keys, settings, &moving);
        work->spent += (moving.count + 3) * (goal->rows.count + HITS_PER_COMPILE);
        double before = cost;
        while (cost == before && damping < most_damping) {
            nkb_settings next = stepped(work, &moving, damping, settings);
            double next_cost = nkb_fit_cost(goal, &next);
            if (next_cost < cost) {
                *settings = next;
                cost = next_cost;
                damping = nkb_at_least(damping / 30, least_damping);
            } else {
                damping = nkb_at_least(damping * 10, 1e-3);
            }
        }
        if (!(before - cost > (goal->loss == NKB_BOUNDED ? 0.003 : 0.003 * before))) {
            return;
        }
    }
}

static int by_measure(const void *left, const void *right) {
    const nkb_cut *a = left;
    const nkb_cut *b = right;
    if (a->measure != b->measure) {
        return a->measure < b->measure ? -1 : 1;
    }
    return (a->gain > b->gain) - (a->gain < b->gain);
}

/* Tries every gap between the rows' measures, and takes the middle of the best. True if that is another gap. */
static bool move_threshold(nkb_workspace *work, const nkb_goal *goal, nkb_key key, nkb_settings *settings) {
    const nkb_key_info *info = nkb_key_describe(key);
    nkb_settings extreme = *settings;
    nkb_profile always;
    nkb_profile never;
    extreme.values[key] = info->minimum;
    bool compiles = nkb_profile_compile(&extreme, &always) == NKB_OK;
    extreme.values[key] = info->maximum;
    if (!compiles || nkb_profile_compile(&extreme, &never) != NKB_OK) {
        return false;
    }
    size_t count = 0;
    for (size_t row = 0; row < goal->rows.count; row++) {
        const nkb_observation *item = &goal->rows.items[row];
        double gain = nkb_fit_row_cost(goal, &always, item) - nkb_fit_row_cost(goal, &never, item);
        if (gain != 0) {
            work->cuts[count++] = (nkb_cut){nkb_threshold_measure(key, &item->hit), gain};
        }
    }
    qsort(work->cuts, count, sizeof *work->cuts, by_measure);
    double current = settings->values[key];
    double gain = 0;
    double best = -INFINITY;
    bool has_moved = false;
    for (size_t cut = 0; cut <= count && count > 0; cut++) {
        double low = cut > 0 ? work->cuts[cut - 1].measure : info->minimum;
        double high = cut < count ? work->cuts[cut].measure : info->maximum;
        bool is_current = low <= current && (current < high || cut == count);
        if ((low < high || cut == count) && (gain > best || (gain == best && is_current))) {
            best = gain;
            has_moved = !is_current;
            settings->values[key] = (low + high) / 2;
        }
        gain += cut < count ? work->cuts[cut].gain : 0;
    }
    return has_moved;
}

void nkb_least_squares(nkb_workspace *work, const nkb_goal *goal, nkb_keys keys, nkb_settings *settings) {
    bool has_moved = true;
    for (int round = 0; round < MAX_CUT_ROUNDS && has_moved; round++) {
        follow_slopes(work, goal, keys, settings);
        has_moved = false;
        for (nkb_keys rest = keys; rest; rest &= rest - 1) {
            nkb_key key = nkb_first_key(rest);
            has_moved |= nkb_is_threshold(key) && move_threshold(work, goal, key, settings);
        }
    }
}

nkb_rows nkb_pick_rows(nkb_workspace *work, const nkb_goal *goal, const nkb_settings *settings, double gap,
                       size_t count) {
    nkb_rows rows = goal->rows;
    nkb_rows picked = {work->picked, 0};
    nkb_profile profile;
    if (nkb_profile_compile(settings, &profile) == NKB_OK) {
        size_t missed = 0;
        size_t wanted = 1 + (size_t)(nkb_random_bits(&work->random) % (count / 2));
        for (size_t row = 0; row < rows.count; row++) {
            if (nkb_fit_gap(goal, &profile, &rows.items[row]) <= gap) {
                continue;
            }
            /* A reservoir, in random order. */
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
