#include <math.h>

#include "hit_scene.h"
#include "nkb/slide.h"
#include "nkb/tune.h"
#include "support.h"

#define FREE NAN

static const char *const bases[] = {
    "extends: vanilla",
    "extends: mmc",
    "extends: modern",
    "extends: kohi",
    "extends: minemen",
    "vertical: 0.9, friction: 0.5, horizontal-min: 0.3, horizontal-max: 0.6, vertical-min: 0.2, vertical-max: 0.45",
    "sprint-horizontal: 0.3, sprint-vertical: 0.2, horizontal-spread: 0.1, friction: 0",
    "algorithm: mmc, start-range: 1, range-factor: 0.3, idle-reduction: 0",
};

static nkb_settings settings_from(const char *keys) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_print(yaml, "profiles: {p: {%s}}", keys);
    return profile_in(load_valid(nkb_buffer_text(yaml)), "p")->settings;
}

static void measure(const nkb_settings *settings, double *blocks) {
    nkb_profile profile;
    EXPECT(nkb_profile_compile(settings, &profile) == NKB_OK, "the settings do not compile");
    for (int sprints = 1; sprints >= 0; sprints--) {
        nkb_hit hit = nkb_hit_ahead(2.5, sprints, 0);
        nkb_hit_result result;
        nkb_slide slide = {0};
        EXPECT(nkb_hit_compute(&profile, &hit, &result) == NKB_OK &&
                   nkb_slide_of(result.packet, &(nkb_victim){nkb_conditions_default()}, NULL, &slide) == NKB_OK,
               "no slide");
        blocks[sprints ? NKB_SPRINT_SLIDE : NKB_SLIDE] = slide.distance;
        blocks[NKB_HEIGHT] = slide.height;
    }
}

static nkb_tuning expect_met(const nkb_settings *base, const double *targets) {
    nkb_tuning tuning;
    double blocks[NKB_MEASURE_COUNT];
    EXPECT(nkb_tune(base, targets, &tuning) == NKB_OK, "refused");
    measure(&tuning.settings, blocks);
    for (nkb_measure each = 0; each < NKB_MEASURE_COUNT; each++) {
        EXPECT(tuning.is_met && !(fabs(blocks[each] - targets[each]) > 0.01), "asked for %g, %g, %g and got %g, %g, %g",
               targets[0], targets[1], targets[2], blocks[0], blocks[1], blocks[2]);
    }
    return tuning;
}

/* Some profile gives these distances, so they can be reached. Half are far beyond what anyone would play with. */
TABLE_TEST(meets_every_target_that_some_profile_meets, bases) {
    static const nkb_key drawn[] = {NKB_HORIZONTAL,     NKB_VERTICAL,         NKB_TOTAL_HORIZONTAL, NKB_TOTAL_VERTICAL,
                                    NKB_IDLE_REDUCTION, NKB_HORIZONTAL_EXTRA, NKB_VERTICAL_EXTRA,   NKB_VERTICAL_LIMIT};
    const nkb_settings base = settings_from(bases[_i]);
    uint64_t random = (uint64_t)_i;
    for (unsigned round = 0; round < 7 * 30; round++) {
        nkb_settings other = nkb_settings_default(base.algorithm);
        for (int i = 0; i < COUNT(drawn); i++) {
            const nkb_key_info *info = nkb_key_describe(drawn[i]);
            other.values[drawn[i]] = scene_between(&random, info->minimum, info->maximum) * (round % 2 ? 1 : 0.25);
        }
        double targets[NKB_MEASURE_COUNT];
        measure(&other, targets);
        for (nkb_measure each = 0; each < NKB_MEASURE_COUNT; each++) {
            targets[each] = (round % 7 + 1) >> each & 1 ? targets[each] : FREE;
        }
        (void)expect_met(&base, targets);
    }
}

TABLE_TEST(the_closest_distances_to_any_target_are_reachable, bases) {
    const nkb_settings base = settings_from(bases[_i]);
    uint64_t random = (uint64_t)_i;
    int refused = 0;
    for (unsigned round = 0; round < 7 * 10; round++) {
        double targets[NKB_MEASURE_COUNT];
        for (nkb_measure each = 0; each < NKB_MEASURE_COUNT; each++) {
            targets[each] = (round % 7 + 1) >> each & 1 ? scene_between(&random, -10, 70) : FREE;
        }
        nkb_tuning tuning;
        EXPECT(nkb_tune(&base, targets, &tuning) == NKB_OK, "refused");
        refused += !tuning.is_met;
        for (nkb_measure each = 0; each < NKB_MEASURE_COUNT; each++) {
            targets[each] = isnan(targets[each]) ? FREE : floor(tuning.reached[each] * 1000 + 0.5) / 1000;
        }
        (void)expect_met(&base, targets);
    }
    ck_assert_int_gt(refused, 10);
}

TEST(the_nearest_slide_is_that_of_the_strongest_hit) {
    const nkb_settings vanilla = nkb_settings_default(NKB_VANILLA);
    const nkb_settings strongest = settings_from("horizontal: 3.9, vertical: 3.9, vertical-limit: 3.9, friction: 0");
    double blocks[NKB_MEASURE_COUNT];
    measure(&strongest, blocks);
    nkb_tuning tuning;
    ck_assert_int_eq(nkb_tune(&vanilla, (double[]){1000, 1000, FREE}, &tuning), NKB_OK);
    ck_assert(!tuning.is_met);
    ck_assert_double_eq_tol(tuning.reached[NKB_SLIDE], blocks[NKB_SLIDE], 0.01);
    ck_assert_double_eq_tol(tuning.reached[NKB_HEIGHT], blocks[NKB_HEIGHT], 0.01);
}

TEST(a_key_is_not_rounded_far_past_the_limit_that_masks_it) {
    const nkb_settings mmc = nkb_settings_default(NKB_MMC);
    nkb_tuning tuning = expect_met(&mmc, (double[]){1.2, FREE, FREE});
    const double *values = tuning.settings.values;
    ck_assert_double_eq_tol(0.4 * values[NKB_TOTAL_VERTICAL], values[NKB_VERTICAL_LIMIT], 0.02);
}

static const struct {
    const char *base;
    double targets[NKB_MEASURE_COUNT];
    const char *changed;
} choices[] = {
    {"extends: vanilla", {FREE, 3, FREE}, "horizontal "},
    {"extends: vanilla", {FREE, FREE, 6}, "horizontal-extra "},
    {"extends: vanilla", {FREE, FREE, 1}, "horizontal horizontal-extra "},
    {"extends: vanilla", {0.5, FREE, FREE}, "vertical "},
    {"extends: vanilla", {2, FREE, FREE}, "vertical vertical-limit "},
    {"extends: vanilla", {0.8, 2, 5}, "horizontal vertical horizontal-extra "},
    {"extends: vanilla", {0.97, FREE, FREE}, ""},
    {"vertical: 1", {2, FREE, FREE}, "vertical-limit "},
    {"horizontal-max: 0.4", {FREE, 3, FREE}, "horizontal horizontal-max "},
    {"sprint-horizontal: 0.2", {FREE, FREE, 6}, "sprint-horizontal "},
    {"extends: mmc", {FREE, 3, FREE}, "total-horizontal "},
    {"extends: mmc", {FREE, FREE, 5}, "total-horizontal "},
    {"extends: mmc", {FREE, 2, 5}, "total-horizontal idle-reduction "},
    {"extends: mmc", {0.8, FREE, FREE}, "total-vertical "},
};

TABLE_TEST(changes_the_fewest_and_most_basic_keys, choices) {
    const nkb_settings base = settings_from(choices[_i].base);
    nkb_tuning tuning = expect_met(&base, choices[_i].targets);
    nkb_buffer *changed = test_buffer();
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        if (!nkb_is_same_value(base.values[key], tuning.settings.values[key])) {
            nkb_buffer_print(changed, "%s ", nkb_key_describe(key)->name);
        }
    }
    ck_assert_str_eq(nkb_buffer_text(changed), choices[_i].changed);
}
