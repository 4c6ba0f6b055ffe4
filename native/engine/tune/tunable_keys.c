#include "tunable_keys.h"

#include <math.h>

#include "hit/pipeline.h"

static void add(nkb_tunable_keys *keys, nkb_key key, double less, double more) {
    keys->at[keys->count++] = (nkb_tunable_key){key, less, more};
}

static void add_whole_range(nkb_tunable_keys *keys, const nkb_settings *settings, nkb_key key) {
    key = nkb_key_under(settings->algorithm, key);
    if (key != NKB_KEY_COUNT) {
        add(keys, key, nkb_key_describe(key)->minimum, nkb_key_describe(key)->maximum);
    }
}

static nkb_key set_or(const nkb_settings *settings, nkb_key key, nkb_key otherwise) {
    return isnan(settings->values[key]) ? otherwise : key;
}

/* A bound is only ever loosened. */
static void add_bounds(nkb_tunable_keys *keys, const nkb_settings *settings, nkb_key lower) {
    nkb_key upper = nkb_upper_bound_of(lower);
    if (!isnan(settings->values[lower])) {
        add(keys, lower, nkb_key_describe(lower)->minimum, NAN);
    }
    if (!isnan(settings->values[upper])) {
        add(keys, upper, NAN, nkb_key_describe(upper)->maximum);
    }
}

/* The distances come from one random draw, above or below the mean. So a spread is only ever removed. */
static void add_spread(nkb_tunable_keys *keys, const nkb_settings *settings, nkb_key spread) {
    if (!isnan(settings->values[spread])) {
        add(keys, spread, 0, 0);
    }
}

static void add_lift(nkb_tunable_keys *keys, const nkb_settings *settings) {
    add_whole_range(keys, settings, NKB_VERTICAL);
    add(keys, NKB_VERTICAL_LIMIT, NAN, nkb_key_describe(NKB_VERTICAL_LIMIT)->maximum);
    add_bounds(keys, settings, NKB_VERTICAL_MIN);
    add_spread(keys, settings, NKB_VERTICAL_SPREAD);
    if (!isnan(settings->values[NKB_VERTICAL_SNAP])) {
        add(keys, NKB_VERTICAL_SNAP, 0, NAN);
    }
    /* A standing victim's velocity points down, so friction that keeps less of it lifts them more. */
    nkb_key friction = set_or(settings, NKB_FRICTION_VERTICAL, NKB_FRICTION);
    if (settings->algorithm != NKB_MMC && settings->values[friction] != 0) {
        add(keys, friction, NAN, nkb_key_describe(friction)->maximum);
    }
}

static void add_push(nkb_tunable_keys *keys, const nkb_settings *settings, bool has_total) {
    if (has_total) {
        add_whole_range(keys, settings, NKB_HORIZONTAL);
    }
    add_whole_range(keys, settings, NKB_IDLE_REDUCTION);
    if (settings->algorithm == NKB_MMC) {
        add(keys, NKB_RANGE_FACTOR, NAN, 0);
    }
    add_spread(keys, settings, NKB_HORIZONTAL_SPREAD);
}

static void add_sprint(nkb_tunable_keys *keys, const nkb_settings *settings, bool is_slide_free, bool shares_total) {
    bool is_mmc = settings->algorithm == NKB_MMC;
    if (shares_total) {
        add_whole_range(keys, settings, NKB_TOTAL_HORIZONTAL);
    } else {
        add_whole_range(keys, settings,
                        is_mmc ? NKB_SPRINT_HORIZONTAL : set_or(settings, NKB_SPRINT_HORIZONTAL, NKB_HORIZONTAL_EXTRA));
    }
    if (is_slide_free && !shares_total) {
        add_push(keys, settings, true);
    }
    add_bounds(keys, settings, NKB_HORIZONTAL_MIN);
    add_whole_range(keys, settings, set_or(settings, NKB_SPRINT_VERTICAL, NKB_VERTICAL_EXTRA));
    add(keys, NKB_VERTICAL_LIMIT, NAN, nkb_key_describe(NKB_VERTICAL_LIMIT)->maximum);
    add_bounds(keys, settings, NKB_VERTICAL_MIN);
}

nkb_tunable_keys nkb_tunable_keys_for(nkb_measure measure, const nkb_settings *settings, const double *targets,
                                      bool shares_total) {
    nkb_tunable_keys keys = {0};
    bool is_height_free = isnan(targets[NKB_HEIGHT]);
    if (measure == NKB_SLIDE) {
        add_push(&keys, settings, !shares_total || isnan(targets[NKB_SPRINT_SLIDE]));
        add_bounds(&keys, settings, NKB_HORIZONTAL_MIN);
    } else if (measure == NKB_SPRINT_SLIDE) {
        add_sprint(&keys, settings, isnan(targets[NKB_SLIDE]), shares_total);
        if (is_height_free && isnan(targets[NKB_SLIDE])) {
            add_whole_range(&keys, settings, NKB_VERTICAL);
        }
    }
    if (measure == NKB_HEIGHT || (measure == NKB_SLIDE && is_height_free)) {
        add_lift(&keys, settings);
    }
    return keys;
}

/* The profile holds floats, which have more digits than the admin wrote. */
static double without_float_noise(double value) {
    return round(value * 1e6) / 1e6;
}

nkb_settings nkb_with_push_keys(const nkb_settings *base, const nkb_profile *profile, const nkb_hit *push) {
    nkb_settings settings = *base;
    nkb_push_keys own = nkb_push_keys_of(push->attack, push->is_self);
    if (nkb_is_projectile(push->attack)) {
        nkb_pair strength = nkb_base_strength(profile, push);
        settings.values[own.horizontal] = without_float_noise(strength.horizontal);
        settings.values[own.vertical] = without_float_noise(strength.vertical);
        settings.values[NKB_PROJECTILE_VERTICAL_LIMIT] =
            without_float_noise(profile->shaping.projectile_vertical_limit);
    } else {
        const nkb_area_push *kind = &profile->area.kinds[push->attack - NKB_FIREBALL][push->is_self];
        settings.values[own.horizontal] = kind->fixed.horizontal;
        settings.values[own.vertical] = kind->fixed.vertical;
        settings.values[own.scale] = nkb_profile_covers_hit(profile, push) ? kind->scale : 0;
    }
    if (own.decider != NKB_KEY_COUNT) {
        settings.values[own.decider] = NKB_BY_PROFILE;
    }
    return settings;
}

nkb_tunable_keys nkb_tunable_push_keys_for(nkb_measure measure, const nkb_settings *settings, const nkb_hit *push,
                                           const double *targets) {
    nkb_tunable_keys keys = {0};
    nkb_push_keys own = nkb_push_keys_of(push->attack, push->is_self);
    bool is_projectile = nkb_is_projectile(push->attack);
    bool may_lift = measure == NKB_HEIGHT || isnan(targets[NKB_HEIGHT]);
    if (measure == NKB_SLIDE) {
        add_whole_range(&keys, settings, own.horizontal);
    }
    if (measure == NKB_SLIDE && is_projectile) {
        add_bounds(&keys, settings, NKB_HORIZONTAL_MIN);
    }
    if (may_lift) {
        add_whole_range(&keys, settings, own.vertical);
    }
    if (may_lift && is_projectile) {
        add(&keys, NKB_PROJECTILE_VERTICAL_LIMIT, NAN, nkb_key_describe(NKB_PROJECTILE_VERTICAL_LIMIT)->maximum);
        add_bounds(&keys, settings, NKB_VERTICAL_MIN);
    }
    if (!is_projectile) {
        add_whole_range(&keys, settings, own.scale);
    }
    return keys;
}
