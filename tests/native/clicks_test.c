#include <math.h>

#include "clicks/click_timing.h"
#include "failing_memory.h"
#include "hit_scene.h"
#include "support.h"

static nkb_click_study study_of(nkb_packet packet, nkb_delay delay, uint64_t seed) {
    nkb_click_study study = {
        packet, {.conditions = nkb_conditions_default()}, delay, {.seed = seed, .trials = 2048, .threads = 1}};
    ck_assert_int_eq(nkb_click_study_prepare(&study), NKB_OK);
    return study;
}

static const nkb_packet sprint_hit = {0, 3686, 7200};

REPEATED_TEST(the_double_click_chances_match_thrown_clicks, 20) {
    uint64_t random = _i;
    nkb_delay delay = {.shortest = scene_between(&random, 0, 110)};
    delay.longest = delay.shortest + (_i % 4 == 0 ? 0 : scene_between(&random, 0, 80));
    const int throws = 40000;
    double adjacent = 0;
    double separate = 0;
    for (int i = 0; i < throws; i++) {
        double first = scene_between(&random, 0, 50);
        double tick = floor((first + scene_between(&random, delay.shortest, delay.longest)) / 50);
        adjacent += tick == 1;
        separate += tick >= 1;
    }
    ck_assert_double_eq_tol(nkb_adjacent_tick_chance(delay), adjacent / throws, 0.01);
    ck_assert_double_eq_tol(nkb_separate_tick_chance(delay), separate / throws, 0.01);
}

TEST(the_seed_decides_the_bits_and_the_threads_do_not) {
    nkb_click_study study = study_of(sprint_hit, NKB_USUAL_DELAY, 7);
    nkb_estimate alone = nkb_slide_at_rate(&study, NKB_DOUBLE_CLICKS, 9);
    study.sampling.threads = 5;
    EXPECT_BITS(nkb_slide_at_rate(&study, NKB_DOUBLE_CLICKS, 9).mean, alone.mean);
    study.sampling.seed = 8;
    ck_assert(nkb_slide_at_rate(&study, NKB_DOUBLE_CLICKS, 9).mean != alone.mean);
}

/* Every pattern of clicks, weighted by its chance. */
static double exact_random_mean(const nkb_click_study *study, double cps) {
    double chance = -expm1(-cps / 20);
    double mean = 0;
    nkb_victim victim = study->victim;
    for (victim.attack_ticks = 0; victim.attack_ticks >> study->unclicked.back_ticks == 0; victim.attack_ticks++) {
        nkb_slide slide;
        int clicks = __builtin_popcountll(victim.attack_ticks);
        EXPECT(nkb_slide_of(study->packet, &victim, NULL, &slide) == NKB_OK, "refused");
        mean += slide.distance * pow(chance, clicks) * pow(1 - chance, study->unclicked.back_ticks - clicks);
    }
    return mean;
}

REPEATED_TEST(the_interval_holds_the_exact_mean_19_times_in_20, 2) {
    nkb_click_study study = study_of(sprint_hit, NKB_USUAL_DELAY, 0);
    study.victim.jumps = _i;
    ck_assert_int_eq(nkb_click_study_prepare(&study), NKB_OK);
    double exact = exact_random_mean(&study, 8);
    int covered = 0;
    for (; study.sampling.seed < 200; study.sampling.seed++) {
        nkb_estimate estimate = nkb_slide_at_rate(&study, NKB_RANDOM_CLICKS, 8);
        covered += fabs(estimate.mean - exact) <= estimate.margin;
    }
    ck_assert_int_ge(covered, 180);
    ck_assert_int_le(covered, 198);
}

static const nkb_delay delays[] = {{16, 27}, {0, 10}, {50, 50}, {30, 70}, {60, 70}, {90, 100}, {200, 900}};

static bool fills_every_tick(double cps, nkb_delay delay) {
    nkb_clicker clicker = nkb_clicker_of(NKB_DOUBLE_CLICKS, cps, delay, NKB_CLICK_TICKS, 1);
    bool is_full = true;
    for (uint64_t trial = 0; trial < 2000; trial++) {
        is_full &= nkb_click_ticks(&clicker, trial) == UINT64_MAX;
    }
    return is_full;
}

TABLE_TEST(the_sure_rate_is_the_lowest_that_fills_every_tick, delays) {
    double sure = nkb_rate_for_every_tick(NKB_DOUBLE_CLICKS, delays[_i]);
    ck_assert(fills_every_tick(sure + 1e-6, delays[_i]));
    ck_assert(!fills_every_tick(sure * 0.97, delays[_i]));
}

TEST(the_ends_of_the_range_have_plain_answers) {
    nkb_click_study study = study_of(sprint_hit, NKB_USUAL_DELAY, 1);
    for (nkb_click_style style = 0; style < NKB_CLICK_STYLE_COUNT; style++) {
        ck_assert_double_eq_tol(nkb_slide_at_rate(&study, style, 0).mean, study.unclicked.distance, 1e-12);
        ck_assert_double_eq_tol(nkb_slide_at_rate(&study, style, NKB_MOST_CPS).mean, study.best_distance, 1e-3);
        ck_assert(isnan(nkb_slide_at_rate(&study, style, -1).mean));
    }
    ck_assert(isinf(nkb_rate_for_saving(&study, NKB_RANDOM_CLICKS, 1)));
    study = study_of((nkb_packet){0, 2886, 0}, NKB_USUAL_DELAY, 1);
    ck_assert_double_eq(nkb_rate_for_saving(&study, NKB_RANDOM_CLICKS, 0.9), 0);
}

REPEATED_TEST(an_estimate_has_the_same_bits_without_memory_for_crowds, 30) {
    uint64_t random = _i;
    nkb_packet packet = {0, (int16_t)scene_between(&random, -2000, 9000), (int16_t)scene_between(&random, 0, 20000)};
    nkb_click_study study = study_of(packet, NKB_USUAL_DELAY, _i);
    study.victim.jumps = _i % 2;
    study.victim.conditions.slipperiness = _i % 5 == 0 ? NKB_ICE : NKB_ORDINARY_FLOOR;
    ck_assert_int_eq(nkb_click_study_prepare(&study), NKB_OK);
    nkb_estimate usual = nkb_slide_at_rate(&study, _i % NKB_CLICK_STYLE_COUNT, 1 + _i);
    start_failing(0, NEVER);
    nkb_estimate slow = nkb_slide_at_rate(&study, _i % NKB_CLICK_STYLE_COUNT, 1 + _i);
    ck_assert_uint_eq(stop_failing().requests, 1);
    EXPECT_BITS(slow.mean, usual.mean);
    EXPECT_BITS(slow.margin, usual.margin);
}

static nkb_slide combo_under(const char *keys, int hits) {
    nkb_profile profile = profile_from(keys);
    nkb_hit hit = nkb_hit_ahead(2.5, false, 0);
    nkb_slide slide;
    ck_assert_int_eq(
        nkb_slide_of_combo(&profile, &hit, hits, &(nkb_victim){.conditions = nkb_conditions_default()}, NULL, &slide),
        NKB_OK);
    return slide;
}

TEST(a_combo_follows_the_hit_delay_and_the_height_limit) {
    ck_assert_double_eq_tol(combo_under("", 1).distance, 1.984093576, 1e-6);
    ck_assert_double_gt(combo_under("algorithm: mmc, hit-delay: 4", 20).height, 10);
    ck_assert_double_lt(combo_under("algorithm: mmc, hit-delay: 4, height-limit: 1", 20).height, 1.7);
}
