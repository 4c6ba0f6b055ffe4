#include "nkb/tune.h"

#include <math.h>

#include "hit/area_push.h"
#include "nkb/slide.h"
#include "tunable_keys.h"

/* A key is left alone if it is this close, and otherwise aimed much closer. */
#define CLOSE_ENOUGH 0.0095
#define AIM 0.002

enum {
    HALVINGS = 26,
    MIN_DECIMALS = 2, /* under a limit, a much larger round value would hit the wish too */
    MAX_DECIMALS = 7,
    MAX_SWEEPS = 4
};

typedef struct goal {
    nkb_measure measure;
    double wish;
    const nkb_hit *push; /* NULL for a melee hit */
} goal;

static double measure_of(const nkb_settings *settings, nkb_measure measure, const nkb_hit *push) {
    nkb_hit hit = push ? *push : nkb_hit_ahead(NKB_USUAL_DISTANCE, measure == NKB_SPRINT_SLIDE, 0);
    nkb_profile profile;
    nkb_slide slide;
    if (nkb_profile_compile(settings, &profile) != NKB_OK || nkb_idle_slide(&profile, &hit, &slide) != NKB_OK) {
        return NAN;
    }
    return measure == NKB_HEIGHT ? slide.height : slide.distance;
}

static double excess(const nkb_settings *settings, goal aim) {
    return measure_of(settings, aim.measure, aim.push) - aim.wish;
}

static double excess_with(nkb_settings settings, nkb_key key, double value, goal aim) {
    settings.values[key] = value;
    return excess(&settings, aim);
}

static double end_of(nkb_tunable_key lever, bool wants_more) {
    return wants_more ? lever.more : lever.less;
}

/* The value nearest to `from`, on the way to `to`, at which the distance gets to the wish. */
static double crossing(const nkb_settings *settings, nkb_key key, double from, double to, goal aim, bool wants_more) {
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (from + to) / 2;
        double over = excess_with(*settings, key, middle, aim);
        *((wants_more ? over >= 0 : over <= 0) ? &to : &from) = middle;
    }
    return to;
}

static bool is_between(double value, double one, double other) {
    return value >= fmin(one, other) && value <= fmax(one, other);
}

/* Moves one key as near to the wish as it goes. */
static void aim_with(nkb_settings *settings, nkb_tunable_key lever, goal aim) {
    double now = settings->values[lever.key];
    double less = isnan(lever.less) ? now : lever.less;
    double more = isnan(lever.more) ? now : lever.more;
    /* Past what a key can do, every value at its end is as good: aim for what it can, to stop at the first. */
    aim.wish = fmin(fmax(aim.wish, aim.wish + excess_with(*settings, lever.key, less, aim)),
                    aim.wish + excess_with(*settings, lever.key, more, aim));
    bool wants_more = excess(settings, aim) < 0;
    double exact = crossing(settings, lever.key, wants_more ? less : more, wants_more ? more : less, aim, wants_more);
    double best = fabs(excess(settings, aim));
    for (int decimals = MIN_DECIMALS; decimals <= MAX_DECIMALS && best > AIM; decimals++) {
        double scale = pow(10, decimals);
        for (int is_above = 0; is_above < 2; is_above++) {
            double value = (floor(exact * scale) + is_above) / scale;
            double miss =
                is_between(value, less, more) ? fabs(excess_with(*settings, lever.key, value, aim)) : INFINITY;
            if (miss < best) {
                best = miss;
                settings->values[lever.key] = value;
            }
        }
    }
}

static bool falls_short(const nkb_settings *settings, goal aim, bool wants_more) {
    return (wants_more ? -1 : 1) * excess(settings, aim) > 0;
}

/* With the first lever at its end, pulls the others only as far as it takes to get past the wish, to a round value.
 * The first then has room to aim. */
static void make_room(nkb_settings *settings, const nkb_tunable_keys *levers, goal aim, bool wants_more) {
    const nkb_settings before = *settings;
    for (size_t i = 0; i < levers->count; i++) {
        double end = end_of(levers->at[i], wants_more);
        settings->values[levers->at[i].key] = isnan(end) ? settings->values[levers->at[i].key] : end;
    }
    if (falls_short(settings, aim, wants_more)) {
        aim.wish = measure_of(settings, aim.measure, aim.push);
    }
    for (size_t i = levers->count; i-- > 1;) {
        nkb_key key = levers->at[i].key;
        double end = settings->values[key];
        settings->values[key] = before.values[key];
        if (falls_short(settings, aim, wants_more)) {
            double needed = crossing(settings, key, before.values[key], end, aim, wants_more) * 100;
            settings->values[key] =
                end > before.values[key] ? fmin(ceil(needed) / 100, end) : fmax(floor(needed) / 100, end);
        }
    }
}

static void reach(nkb_settings *settings, const nkb_tunable_keys *levers, goal aim) {
    double over = excess(settings, aim);
    if (fabs(over) <= CLOSE_ENOUGH) {
        return;
    }
    for (size_t i = 0; i < levers->count; i++) {
        nkb_settings trial = *settings;
        aim_with(&trial, levers->at[i], aim);
        if (fabs(excess(&trial, aim)) <= CLOSE_ENOUGH) {
            *settings = trial;
            return;
        }
    }
    double first = settings->values[levers->at[0].key];
    make_room(settings, levers, aim, over < 0);
    settings->values[levers->at[0].key] = first;
    aim_with(settings, levers->at[0], aim);
}

static bool meets(const nkb_tuning *tuning, const double *wishes) {
    bool is_met = true;
    for (nkb_measure measure = 0; measure < NKB_MEASURE_COUNT; measure++) {
        is_met &= isnan(wishes[measure]) || fabs(tuning->reached[measure] - wishes[measure]) <= CLOSE_ENOUGH;
    }
    return is_met;
}

/* A later wish can disturb an earlier one, through a bound that they share. */
static nkb_tuning tune_by(const nkb_settings *base, const nkb_hit *push, const double *wishes, bool shares_total) {
    const nkb_measure order[] = {NKB_HEIGHT, shares_total ? NKB_SPRINT_SLIDE : NKB_SLIDE,
                                 shares_total ? NKB_SLIDE : NKB_SPRINT_SLIDE};
    nkb_tuning tuning = {.settings = *base};
    for (int sweep = 0; sweep < MAX_SWEEPS && !tuning.is_met; sweep++) {
        for (size_t i = 0; i < NKB_MEASURE_COUNT; i++) {
            if (!isnan(wishes[order[i]])) {
                nkb_tunable_keys levers = push ? nkb_tunable_push_keys_for(order[i], &tuning.settings, push, wishes)
                                               : nkb_tunable_keys_for(order[i], &tuning.settings, wishes, shares_total);
                reach(&tuning.settings, &levers, (goal){order[i], wishes[order[i]], push});
            }
        }
        for (nkb_measure measure = 0; measure < NKB_MEASURE_COUNT; measure++) {
            tuning.reached[measure] = measure_of(&tuning.settings, measure, push);
        }
        tuning.is_met = meets(&tuning, wishes);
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

static nkb_tuning tune_plainly(const nkb_settings *base, const double *wishes) {
    nkb_tuning tuning = tune_by(base, NULL, wishes, false);
    if (base->algorithm != NKB_MMC) {
        return tuning;
    }
    nkb_tuning own_way = tune_by(base, NULL, wishes, true);
    bool is_as_good =
        !tuning.is_met || changes_between(base, &own_way.settings) <= changes_between(base, &tuning.settings);
    return own_way.is_met && is_as_good ? own_way : tuning;
}

nkb_status nkb_tune(const nkb_settings *base, const double wishes[NKB_MEASURE_COUNT], nkb_tuning *tuning) {
    if (isnan(measure_of(base, NKB_SLIDE, NULL)) || isinf(wishes[NKB_HEIGHT]) || isinf(wishes[NKB_SLIDE]) ||
        isinf(wishes[NKB_SPRINT_SLIDE])) {
        return NKB_INVALID;
    }
    *tuning = tune_plainly(base, wishes);
    /* A sprint slide far below the plain one needs a plain hit that gets its length from its time in the air. */
    static const double heights[] = {0.007, 0.5, 1, 2, 4, 8, 16, 32, 56};
    bool has_both_slides = !isnan(wishes[NKB_SLIDE]) && !isnan(wishes[NKB_SPRINT_SLIDE]);
    for (size_t i = 0; has_both_slides && !tuning->is_met && i < sizeof heights / sizeof *heights; i++) {
        if (!(fabs(heights[i] - wishes[NKB_HEIGHT]) > CLOSE_ENOUGH)) {
            nkb_tuning trial = tune_plainly(base, (double[]){heights[i], wishes[NKB_SLIDE], wishes[NKB_SPRINT_SLIDE]});
            trial.is_met = meets(&trial, wishes);
            *tuning = trial.is_met ? trial : *tuning;
        }
    }
    return NKB_OK;
}

static bool gives_same_figures(const nkb_settings *one, const nkb_settings *other, const nkb_hit *push) {
    return measure_of(one, NKB_SLIDE, push) == measure_of(other, NKB_SLIDE, push) &&
           measure_of(one, NKB_HEIGHT, push) == measure_of(other, NKB_HEIGHT, push);
}

nkb_status nkb_tune_push(const nkb_settings *base, const nkb_hit *push, const double wishes[NKB_MEASURE_COUNT],
                         nkb_tuning *tuning) {
    nkb_profile profile;
    if (nkb_profile_compile(base, &profile) != NKB_OK || base->algorithm == NKB_SERVER || push->attack < NKB_ARROW ||
        push->attack >= NKB_ATTACK_COUNT || !isnan(wishes[NKB_SPRINT_SLIDE]) || isinf(wishes[NKB_HEIGHT]) ||
        isinf(wishes[NKB_SLIDE])) {
        return NKB_INVALID;
    }
    const nkb_settings start = nkb_with_push_keys(base, &profile, push);
    if (isnan(measure_of(&start, NKB_SLIDE, push)) ||
        (nkb_is_area_push(push->attack) && !nkb_area_effect_of(&profile, push).has_push)) {
        return NKB_INVALID;
    }
    *tuning = tune_by(&start, push, wishes, false);
    /* Of the keys that were written out to start from, keep those that matter. */
    for (nkb_key key = NKB_KEY_COUNT; key-- > 0;) {
        nkb_settings without = tuning->settings;
        without.values[key] = base->values[key];
        if (!nkb_is_same_value(base->values[key], tuning->settings.values[key]) &&
            gives_same_figures(&tuning->settings, &without, push)) {
            tuning->settings = without;
        }
    }
    return NKB_OK;
}
