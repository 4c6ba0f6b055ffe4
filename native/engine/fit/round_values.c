#include "round_values.h"

#include <math.h>

#include "hit/pipeline.h"

/* The most slack: it keeps a descent clear of the edge. */
#define ONE_UNIT (1 - NKB_HAIR)

/* The true values raise the least sum of squares by more variances than this in about one fit of 300. */
#define CHI_SQUARED 14

enum {
    RESTARTS = 12,
    MAX_DECIMALS = 9,
};

/* Along the ground only: upwards, every standing victim has the same rounding error, which does not average out. */
static double scatter_of(nkb_rows rows, const nkb_settings *settings) {
    return nkb_fit_cost(&(nkb_goal){rows, NKB_SQUARED, NKB_MIDDLE, true}, settings);
}

static bool matches(const nkb_goal *matched, const nkb_settings *settings) {
    if (matched->max_scatter > 0 && scatter_of(matched->rows, settings) > matched->max_scatter) {
        return false;
    }
    if (matched->slack < ONE_UNIT) {
        return nkb_fit_misses(matched, settings, NKB_HAIR) == 0;
    }
    /* Round values lie on a packet's edge, where a hair makes one unit two. */
    return nkb_fit_errors_of(matched->rows, settings).close == matched->rows.count;
}

/* Where some settings match every row, least squares leaves each of them near. */
static bool comes_near(nkb_workspace *work, const nkb_goal *matched, nkb_rows rows, nkb_keys keys,
                       nkb_settings *settings) {
    nkb_goal middle = {rows, NKB_SQUARED, NKB_MIDDLE, false};
    nkb_least_squares(work, &middle, keys, settings);
    return nkb_fit_misses(&middle, settings, 2 * (matched->slack + 1)) == 0;
}

static bool reach_from(nkb_workspace *work, const nkb_goal *matched, nkb_keys keys, bool is_restart,
                       nkb_settings *settings) {
    if (matches(matched, settings)) {
        return true;
    }
    /* Most attempts are hopeless, which a few rows show. */
    nkb_settings rough = *settings;
    nkb_rows picked = nkb_pick_rows(work, matched, settings, NKB_HAIR, NKB_MAX_PICKED / 2);
    if (!comes_near(work, matched, picked, keys, &rough)) {
        return false;
    }
    if (is_restart) {
        *settings = rough;
    }
    if (!comes_near(work, matched, matched->rows, keys, settings)) {
        return false;
    }
    nkb_least_squares(work, matched, keys, settings);
    return matches(matched, settings);
}

bool nkb_reach(nkb_workspace *work, const nkb_goal *matched, nkb_keys keys, int restarts, nkb_settings *settings) {
    for (int attempt = 0; attempt <= restarts; attempt++) {
        nkb_settings tried = *settings;
        nkb_keys redrawn = attempt > 0 && matched->rows.count > 0 ? keys & nkb_random_bits(&work->random) : 0;
        for (; redrawn; redrawn &= redrawn - 1) {
            nkb_key key = nkb_first_key(redrawn);
            const nkb_observation *row = &matched->rows.items[nkb_random_bits(&work->random) % matched->rows.count];
            tried.values[key] = nkb_draw_value(tried.algorithm, key, row, &work->random);
        }
        if (reach_from(work, matched, keys, attempt > 0, &tried)) {
            *settings = tried;
            return true;
        }
    }
    return false;
}

static nkb_rows rows_within(nkb_workspace *work, nkb_rows rows, const nkb_settings *settings, double gap) {
    const nkb_goal exact = {.rows = rows};
    nkb_rows near = {work->matched, 0};
    nkb_profile profile;
    bool compiles = nkb_profile_compile(settings, &profile) == NKB_OK;
    for (size_t row = 0; compiles && row < rows.count; row++) {
        if (nkb_fit_gap(&exact, &profile, &rows.items[row]) <= gap) {
            near.items[near.count++] = rows.items[row];
        }
    }
    return near;
}

/* Rounding seldom does its worst, so many rounded rows pin a value more closely than each one's allowance does. */
static void limit_scatter(nkb_workspace *work, nkb_goal *matched, nkb_settings *settings) {
    size_t rounded = 0;
    for (size_t row = 0; row < matched->rows.count; row++) {
        rounded += matched->rows.items[row].rounding[0] + matched->rows.items[row].rounding[2] > 1;
    }
    if (rounded < NKB_FEWEST_FIT_HITS) {
        return;
    }
    nkb_settings best = *settings;
    (void)comes_near(work, matched, matched->rows, nkb_numbers_in(&best), &best);
    nkb_least_squares(work, matched, nkb_numbers_in(&best), &best);
    *settings = matches(matched, &best) ? best : *settings;
    matched->max_scatter = scatter_of(matched->rows, settings) * (1 + CHI_SQUARED / (2 * (double)rounded));
}

nkb_goal nkb_matched_rows(nkb_workspace *work, nkb_rows rows, nkb_settings *settings) {
    /* What is tried, and then what is allowed: the true values need a little more than the best ones. */
    static const double slacks[][2] = {{0, 0}, {0.05, 0.15}, {0.2, 0.4}, {0.5, 0.8}, {ONE_UNIT, ONE_UNIT}};
    nkb_goal matched = {rows_within(work, rows, settings, NKB_MISS), NKB_SQUARED, 0, false};
    for (size_t rung = 0; rung < sizeof slacks / sizeof *slacks; rung++) {
        matched.slack = slacks[rung][0];
        if (nkb_reach(work, &matched, nkb_numbers_in(settings), 0, settings)) {
            matched.slack = slacks[rung][1];
            limit_scatter(work, &matched, settings);
            return matched;
        }
    }
    /* Some rows are just over one unit off. Those just under would leave no room for a round value. */
    matched.rows = rows_within(work, rows, settings, 0.8);
    return matched;
}

static bool try_default(nkb_workspace *work, const nkb_goal *matched, nkb_key key, nkb_keys pinned,
                        nkb_settings *settings) {
    nkb_settings tried = *settings;
    nkb_reset_key(&tried, key);
    nkb_keys keys = nkb_numbers_in(&tried) & ~pinned & ~NKB_KEY(key);
    /* Only keys of the same direction can make up for it. */
    nkb_keys along = nkb_horizontal_keys(tried.algorithm);
    nkb_keys upwards = nkb_vertical_keys(tried.algorithm);
    if (!(keys & NKB_KEY(NKB_FRICTION))) {
        keys &= (along & NKB_KEY(key) ? along : 0) | (upwards & NKB_KEY(key) ? upwards : 0);
    }
    if (!nkb_reach(work, matched, keys, RESTARTS, &tried)) {
        return false;
    }
    *settings = tried;
    return true;
}

/* Returns the keys that are left to round. Later keys refine earlier ones, so they are the first to go. */
static nkb_keys restore_defaults(nkb_workspace *work, const nkb_goal *matched, nkb_settings *settings) {
    nkb_keys pinned = 0;
    for (nkb_key key = NKB_FIT_KEY_COUNT; key-- > 0;) {
        bool is_open = (nkb_changed_keys(settings) | nkb_plain_keys(settings->algorithm)) & NKB_KEY(key);
        if (is_open && try_default(work, matched, key, pinned, settings)) {
            pinned |= NKB_KEY(key);
        }
    }
    return nkb_numbers_in(settings) & ~pinned;
}

/* A threshold starts in the middle of a gap between the rows. The far end of a wide gap would misjudge more new hits
 * than a shorter number is worth, so it may move by one and a half times the rows' usual spacing there. */
static bool strays_from_middle(nkb_rows rows, nkb_key key, double middle, double value) {
    const double reach = 0.5;
    double near = 0;
    for (size_t row = 0; row < rows.count; row++) {
        near += fabs(nkb_threshold_measure(key, &rows.items[row].hit) - middle) < reach;
    }
    return fmod(value, 0.5) != 0 && fabs(value - middle) * near / (2 * reach) > 1.5;
}

/* Tries the multiples of 1 / `scale` on either side, the nearer first. */
static bool try_rounding(nkb_workspace *work, const nkb_goal *matched, nkb_key key, double scale, nkb_keys others,
                         nkb_settings *settings) {
    double scaled = settings->values[key] * scale;
    double nearer = floor(scaled + 0.5);
    const double multiples[] = {nearer, nearer < scaled ? nearer + 1 : nearer - 1};
    for (size_t side = 0; side < 2; side++) {
        nkb_settings tried = *settings;
        tried.values[key] = scale < 1 ? multiples[side] * round(1 / scale) : multiples[side] / scale;
        if (nkb_is_threshold(key) && strays_from_middle(matched->rows, key, settings->values[key], tried.values[key])) {
            continue;
        }
        if (nkb_key_accepts(key, tried.values[key]) && nkb_reach(work, matched, others, 0, &tried)) {
            *settings = tried;
            return true;
        }
    }
    return false;
}

/* The search splits the friction with the vertical key. Where that is the default, the horizontal key alone will do. */
static void simplify_friction(nkb_settings *settings) {
    double *values = settings->values;
    double usual = nkb_key_describe(NKB_FRICTION)->defaults[settings->algorithm];
    if (values[NKB_FRICTION_VERTICAL] == usual) {
        values[NKB_FRICTION_HORIZONTAL] = values[NKB_FRICTION];
        values[NKB_FRICTION] = usual;
        values[NKB_FRICTION_VERTICAL] = NAN;
    }
}

/* The game's rule matches a hit whether or not it was resisted, so only the odds can show that none ever is. */
static void notice_ignored_resistance(const nkb_goal *matched, nkb_settings *settings) {
    nkb_profile profile;
    if (nkb_profile_compile(settings, &profile) != NKB_OK) {
        return;
    }
    double odds = 1;
    for (size_t row = 0; row < matched->rows.count; row++) {
        const nkb_hit *hit = &matched->rows.items[row].hit;
        odds *= nkb_resists_by_chance(&profile, hit) ? 1 - hit->resistance : 1;
    }
    nkb_settings ignoring = *settings;
    ignoring.values[NKB_RESISTANCE] = NKB_RESIST_NEVER;
    if (odds < 0.001 && matches(matched, &ignoring)) {
        *settings = ignoring;
    }
}

void nkb_round_values(nkb_workspace *work, const nkb_goal *matched, nkb_settings *settings) {
    nkb_keys open = restore_defaults(work, matched, settings);
    nkb_settings centred = *settings;
    nkb_least_squares(work, matched, open, &centred);
    if (matches(matched, &centred)) {
        *settings = centred;
    }
    double power = 1;
    for (int decimals = -2; decimals <= MAX_DECIMALS; decimals++) {
        for (nkb_keys rest = open; rest; rest &= rest - 1) {
            nkb_key key = nkb_first_key(rest);
            bool is_too_coarse = decimals < 0 && settings->values[key] * power < 50;
            if (!is_too_coarse && try_rounding(work, matched, key, power / 100, open & ~NKB_KEY(key), settings)) {
                open &= ~NKB_KEY(key);
            }
        }
        power *= 10;
    }
    simplify_friction(settings);
    notice_ignored_resistance(matched, settings);
}
