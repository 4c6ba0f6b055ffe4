#include "nkb/tune.h"

#include <math.h>

#include "hit/area_push.h"
#include "math/decimal_rounding.h"
#include "nkb/slide.h"
#include "tunable_keys.h"

/* In blocks. A distance within TOLERANCE is left alone. Any other is tuned to within TARGET_ERROR. */
#define TOLERANCE 0.0095
#define TARGET_ERROR 0.002

enum {
    BISECTIONS = 26,
    MIN_DECIMALS = 2, /* with fewer, a far larger value could also meet the target where a limit caps it */
    MAX_DECIMALS = 7,
    MAX_PASSES = 4
};

typedef struct tune_target {
    nkb_measure measure;
    double distance;
    const nkb_hit *push; /* NULL for a melee hit */
} tune_target;

static double measure_of(const nkb_settings *settings, nkb_measure measure, const nkb_hit *push) {
    nkb_hit hit = push ? *push : nkb_hit_ahead(NKB_USUAL_DISTANCE, measure == NKB_SPRINT_SLIDE, 0);
    nkb_profile profile;
    nkb_slide slide;
    if (nkb_profile_compile(settings, &profile) != NKB_OK || nkb_idle_slide(&profile, &hit, &slide) != NKB_OK) {
        return NAN;
    }
    return measure == NKB_HEIGHT ? slide.height : slide.distance;
}

static double error_of(const nkb_settings *settings, tune_target target) {
    return measure_of(settings, target.measure, target.push) - target.distance;
}

static double error_with(nkb_settings settings, nkb_key key, double value, tune_target target) {
    settings.values[key] = value;
    return error_of(&settings, target);
}

static double end_of(nkb_tunable_key tunable, bool wants_more) {
    return wants_more ? tunable.more : tunable.less;
}

/* The value nearest to `from`, on the way to `to`, at which the distance reaches the target. */
static double bisect(const nkb_settings *settings, nkb_key key, double from, double to, tune_target target,
                     bool wants_more) {
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (from + to) / 2;
        double error = error_with(*settings, key, middle, target);
        *((wants_more ? error >= 0 : error <= 0) ? &to : &from) = middle;
    }
    return to;
}

static bool is_between(double value, double one, double other) {
    return value >= fmin(one, other) && value <= fmax(one, other);
}

/* Moves one key as close to the target as it can get, with the fewest decimals. */
static void adjust_key(nkb_settings *settings, nkb_tunable_key tunable, tune_target target) {
    double now = settings->values[tunable.key];
    double less = isnan(tunable.less) ? now : tunable.less;
    double more = isnan(tunable.more) ? now : tunable.more;
    /* If the key cannot reach the target, aim for the most that it can, so that it moves no farther than helps. */
    target.distance = fmin(fmax(target.distance, target.distance + error_with(*settings, tunable.key, less, target)),
                           target.distance + error_with(*settings, tunable.key, more, target));
    bool wants_more = error_of(settings, target) < 0;
    double exact =
        bisect(settings, tunable.key, wants_more ? less : more, wants_more ? more : less, target, wants_more);
    double best = fabs(error_of(settings, target));
    for (int decimals = MIN_DECIMALS; decimals <= MAX_DECIMALS && best > TARGET_ERROR; decimals++) {
        nkb_roundings rounded = nkb_roundings_of(exact, decimals);
        for (int is_above = 0; is_above < 2; is_above++) {
            double value = is_above ? rounded.up : rounded.down;
            double miss =
                is_between(value, less, more) ? fabs(error_with(*settings, tunable.key, value, target)) : INFINITY;
            if (miss < best) {
                best = miss;
                settings->values[tunable.key] = value;
            }
        }
    }
}

static bool falls_short(const nkb_settings *settings, tune_target target, bool wants_more) {
    return (wants_more ? -1 : 1) * error_of(settings, target) > 0;
}

/* For a target that no single key reaches. With the first key at its limit, moves the others to round values, only as
 * far as needed to pass the target. The first key can then meet it exactly. */
static void relax_other_keys(nkb_settings *settings, const nkb_tunable_keys *keys, tune_target target,
                             bool wants_more) {
    const nkb_settings before = *settings;
    for (size_t i = 0; i < keys->count; i++) {
        double end = end_of(keys->at[i], wants_more);
        settings->values[keys->at[i].key] = isnan(end) ? settings->values[keys->at[i].key] : end;
    }
    if (falls_short(settings, target, wants_more)) {
        target.distance = measure_of(settings, target.measure, target.push);
    }
    for (size_t i = keys->count; i-- > 1;) {
        nkb_key key = keys->at[i].key;
        double end = settings->values[key];
        settings->values[key] = before.values[key];
        if (falls_short(settings, target, wants_more)) {
            double needed = bisect(settings, key, before.values[key], end, target, wants_more) * 100;
            settings->values[key] =
                end > before.values[key] ? fmin(ceil(needed) / 100, end) : fmax(floor(needed) / 100, end);
        }
    }
}

static void meet_target(nkb_settings *settings, const nkb_tunable_keys *keys, tune_target target) {
    double error = error_of(settings, target);
    if (fabs(error) <= TOLERANCE) {
        return;
    }
    for (size_t i = 0; i < keys->count; i++) {
        nkb_settings trial = *settings;
        adjust_key(&trial, keys->at[i], target);
        if (fabs(error_of(&trial, target)) <= TOLERANCE) {
            *settings = trial;
            return;
        }
    }
    double first = settings->values[keys->at[0].key];
    relax_other_keys(settings, keys, target, error < 0);
    settings->values[keys->at[0].key] = first;
    adjust_key(settings, keys->at[0], target);
}

static bool meets_targets(const nkb_tuning *tuning, const double *targets) {
    bool is_met = true;
    for (nkb_measure measure = 0; measure < NKB_MEASURE_COUNT; measure++) {
        is_met &= isnan(targets[measure]) || fabs(tuning->reached[measure] - targets[measure]) <= TOLERANCE;
    }
    return is_met;
}

/* Takes several passes, because a later target can disturb an earlier one through a shared bound. */
static nkb_tuning tune_each_target(const nkb_settings *base, const nkb_hit *push, const double *targets,
                                   bool shares_total) {
    const nkb_measure order[] = {NKB_HEIGHT, shares_total ? NKB_SPRINT_SLIDE : NKB_SLIDE,
                                 shares_total ? NKB_SLIDE : NKB_SPRINT_SLIDE};
    nkb_tuning tuning = {.settings = *base};
    for (int pass = 0; pass < MAX_PASSES && !tuning.is_met; pass++) {
        for (size_t i = 0; i < NKB_MEASURE_COUNT; i++) {
            if (!isnan(targets[order[i]])) {
                nkb_tunable_keys keys = push ? nkb_tunable_push_keys_for(order[i], &tuning.settings, push, targets)
                                             : nkb_tunable_keys_for(order[i], &tuning.settings, targets, shares_total);
                meet_target(&tuning.settings, &keys, (tune_target){order[i], targets[order[i]], push});
            }
        }
        for (nkb_measure measure = 0; measure < NKB_MEASURE_COUNT; measure++) {
            tuning.reached[measure] = measure_of(&tuning.settings, measure, push);
        }
        tuning.is_met = meets_targets(&tuning, targets);
    }
    return tuning;
}

static int changes_between(const nkb_settings *one, const nkb_settings *other) {
    int count = 0;
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        count += !nkb_is_same_value(one->values[key], other->values[key]);
    }
    return count;
}

static nkb_tuning tune_melee(const nkb_settings *base, const double *targets) {
    nkb_tuning tuning = tune_each_target(base, NULL, targets, false);
    if (base->algorithm != NKB_MMC) {
        return tuning;
    }
    nkb_tuning by_total = tune_each_target(base, NULL, targets, true);
    bool is_as_good =
        !tuning.is_met || changes_between(base, &by_total.settings) <= changes_between(base, &tuning.settings);
    return by_total.is_met && is_as_good ? by_total : tuning;
}

nkb_status nkb_tune(const nkb_settings *base, const double targets[NKB_MEASURE_COUNT], nkb_tuning *tuning) {
    if (isnan(measure_of(base, NKB_SLIDE, NULL)) || isinf(targets[NKB_HEIGHT]) || isinf(targets[NKB_SLIDE]) ||
        isinf(targets[NKB_SPRINT_SLIDE])) {
        return NKB_INVALID;
    }
    *tuning = tune_melee(base, targets);
    /* A sprint slide far shorter than the normal slide needs a normal hit that gets its length from air time. Try fixed
     * heights. */
    static const double heights[] = {0.007, 0.5, 1, 2, 4, 8, 16, 32, 56};
    bool has_both_slides = !isnan(targets[NKB_SLIDE]) && !isnan(targets[NKB_SPRINT_SLIDE]);
    for (size_t i = 0; has_both_slides && !tuning->is_met && i < sizeof heights / sizeof *heights; i++) {
        if (!(fabs(heights[i] - targets[NKB_HEIGHT]) > TOLERANCE)) {
            nkb_tuning trial = tune_melee(base, (double[]){heights[i], targets[NKB_SLIDE], targets[NKB_SPRINT_SLIDE]});
            trial.is_met = meets_targets(&trial, targets);
            *tuning = trial.is_met ? trial : *tuning;
        }
    }
    return NKB_OK;
}

static bool gives_same_distances(const nkb_settings *one, const nkb_settings *other, const nkb_hit *push) {
    return measure_of(one, NKB_SLIDE, push) == measure_of(other, NKB_SLIDE, push) &&
           measure_of(one, NKB_HEIGHT, push) == measure_of(other, NKB_HEIGHT, push);
}

nkb_status nkb_tune_push(const nkb_settings *base, const nkb_hit *push, const double targets[NKB_MEASURE_COUNT],
                         nkb_tuning *tuning) {
    nkb_profile profile;
    if (nkb_profile_compile(base, &profile) != NKB_OK || base->algorithm == NKB_SERVER || push->attack < NKB_ARROW ||
        push->attack >= NKB_ATTACK_COUNT || !isnan(targets[NKB_SPRINT_SLIDE]) || isinf(targets[NKB_HEIGHT]) ||
        isinf(targets[NKB_SLIDE])) {
        return NKB_INVALID;
    }
    const nkb_settings start = nkb_with_push_keys(base, &profile, push);
    if (isnan(measure_of(&start, NKB_SLIDE, push)) ||
        (nkb_is_area_push(push->attack) && !nkb_area_effect_of(&profile, push).has_push)) {
        return NKB_INVALID;
    }
    *tuning = tune_each_target(&start, push, targets, false);
    /* nkb_with_push_keys set every key of the push. Keep only those that make a difference. */
    for (nkb_key key = NKB_KEY_COUNT; key-- > 0;) {
        nkb_settings without = tuning->settings;
        without.values[key] = base->values[key];
        if (!nkb_is_same_value(base->values[key], tuning->settings.values[key]) &&
            gives_same_distances(&tuning->settings, &without, push)) {
            tuning->settings = without;
        }
    }
    return NKB_OK;
}
