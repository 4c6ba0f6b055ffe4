#include <math.h>

#include "duel_scene.h"
#include "hit_scene.h"
#include "nkb/movement.h"
#include "nkb/ping.h"
#include "support.h"

#define DUELS 48

static const nkb_box ground = {{-99, -1, -99}, {99, 0, 99}};
static const nkb_terrain flat = {&ground, 1};

/* A push on a standing player, which shows this many ticks late. Returns a tick well after it. */
static int32_t echo(nkb_trail *trail, int32_t tick, int32_t lag) {
    nkb_trail_note_push(trail, (nkb_sent_push){{0, 0.375, 0.5}, tick});
    nkb_trail_note_move(trail, (nkb_vector){0, 0, 0}, (nkb_vector){0, 0.375, 0.5}, tick + lag + 1);
    return tick + 40;
}

static const struct {
    int32_t lags[NKB_READINGS + 1], expected;
} smoothing[] = {
    {{2, 2, 2, 2, 2, 8}, 2}, {{2, 2, 2, 8, 2, 8}, 2},      {{2, 2, 2, 5, 5, 5}, 5},
    {{0, 0, 0, 0, 7, 7}, 0}, {{3, 20, 20, 20, 20, 20}, 3}, /* too late to be known as this push's */
};

TABLE_TEST(the_lag_is_the_median_of_the_last_echoes, smoothing) {
    nkb_trail trail = {0};
    nkb_trail_note_ping(&trail, 350);
    for (int32_t i = 0, tick = 0; i <= NKB_READINGS; i++) {
        tick = echo(&trail, tick, smoothing[_i].lags[i]);
    }
    ck_assert_int_eq(nkb_trail_lag(&trail), smoothing[_i].expected);
}

TEST(until_an_echo_the_least_of_the_servers_figures_counts) {
    static const int32_t steps[][2] = {{100, 2}, {900, 2},       {700, 2}, {500, 2}, {400, 2},
                                       {200, 4}, {INT32_MAX, 4}, {25, 1},  {24, 0},  {INT32_MIN, 0}};
    nkb_trail trail = {0};
    for (int i = 0; i < COUNT(steps); i++) {
        nkb_trail_note_ping(&trail, steps[i][0]);
        ck_assert_int_eq(nkb_trail_lag(&trail), steps[i][1]);
    }
}

TEST(a_jump_does_not_hide_a_push) {
    nkb_trail trail = {0};
    nkb_trail_note_push(&trail, (nkb_sent_push){{0, 0.46, 0.9}, 0});
    nkb_trail_note_move(&trail, (nkb_vector){0, 0, 0}, (nkb_vector){0, 0.42, 0.57}, 4);
    ck_assert_int_eq(nkb_trail_lag(&trail), 3);
}

static nkb_sighting follow(nkb_trail *trail, nkb_body *body, const nkb_controls *keys, int32_t tick) {
    nkb_conditions usual = nkb_conditions_default();
    nkb_vector from = nkb_body_position(body);
    EXPECT(nkb_body_step(body, keys, &usual, 0) == NKB_OK, "the step was refused");
    nkb_trail_note_move(trail, from, nkb_body_position(body), tick);
    return (nkb_sighting){nkb_body_position(body), {0, NKB_RESTING_VY, 0}, .tick = tick, .airborne = !body->on_ground};
}

/* The movement model is the client's, bit for bit. */
REPEATED_TEST(a_forecast_follows_a_jump_as_the_movement_model_does, NKB_LONGEST_LAG) {
    nkb_trail trail = {0};
    nkb_trail_note_ping(&trail, 50 * (_i + 1));
    nkb_body body = nkb_body_at((nkb_vector){0, 0, 0});
    for (int32_t tick = 0; tick < 16; tick++) {
        nkb_sighting seen = follow(&trail, &body, &(nkb_controls){.forward = 1, .jump = tick == 0}, tick);
        nkb_body later = body;
        for (int ahead = 0; ahead <= _i; ahead++) {
            follow(&(nkb_trail){0}, &later, &(nkb_controls){.forward = 1}, 0);
        }
        nkb_forecast forecast = nkb_forecast_of(NKB_LONGEST_LAG, &trail, &seen, &flat);
        ck_assert_int_eq(forecast.outlook, NKB_PREDICTED);
        ck_assert_int_eq(forecast.airborne, !later.on_ground);
        ck_assert_double_eq_tol(body.y + forecast.rise, later.y, 1e-9);
    }
}

/* The top two moves of this flight are together under 1/16 block, so Bukkit reports neither. */
TEST(moves_too_small_to_report_are_not_taken_for_lag) {
    nkb_trail trail = {0};
    nkb_trail_note_ping(&trail, 20);
    nkb_body body = nkb_body_at((nkb_vector){0, 0, 0});
    nkb_vector push = {0, 0.36, 0};
    nkb_trail_note_push(&trail, (nkb_sent_push){push, 0});
    nkb_body_receive(&body, nkb_packet_of(push));
    for (int32_t tick = 1; tick <= 9; tick++) {
        bool is_reported = tick != 5 && tick != 6;
        nkb_sighting victim = follow(is_reported ? &trail : &(nkb_trail){0}, &body, &(nkb_controls){0}, tick);
        ck_assert_int_eq(nkb_forecast_of(6, &trail, &victim, &flat).outlook, NKB_UP_TO_DATE);
    }
}

/* The key is known to be held from the second jump on. */
TEST(a_forecast_foresees_the_next_jump_of_a_held_key) {
    const nkb_controls keys = {.forward = 1, .jump = true};
    nkb_trail trail = {0};
    nkb_trail_note_ping(&trail, 250);
    nkb_body body = nkb_body_at((nkb_vector){0, 0, 0});
    for (int32_t tick = 0; tick < 40; tick++) {
        nkb_sighting victim = follow(&trail, &body, &keys, tick);
        nkb_body later = body;
        for (int ahead = 0; ahead < 5; ahead++) {
            follow(&(nkb_trail){0}, &later, &keys, 0);
        }
        double height = body.y + nkb_forecast_of(NKB_LONGEST_LAG, &trail, &victim, &flat).rise;
        EXPECT(tick < 12 || fabs(height - later.y) < 1e-9, "tick %d", tick);
    }
}

/* A push on its way lifts a standing player by 0.4, then 0.3136, and would carry them off their ledge. */
static const struct {
    nkb_box obstacle;
    double rise;
    int32_t ticks;
    bool has_wall; /* which keeps them over the ledge */
} obstacles[] = {
    {{{9, 9, 9}, {10, 10, 10}}, 0.7136, 2},
    {{{-9, 2, -9}, {9, 3, 9}}, 0.2 - 0.0784, 2}, /* a ceiling */
    {{{-9, 2, -9}, {9, 3, 9}}, 0.2 - 0.0784 - 0.155232, 3},
    {{{-9, 2, -9}, {9, 3, 9}}, 0, 3, true},
};

TABLE_TEST(blocks_shape_the_flight, obstacles) {
    const nkb_box solids[] = {{{-9, -1, -9}, {9, 0, 0.5}}, obstacles[_i].obstacle, {{-9, 0, 0.5}, {9, 9, 1}}};
    nkb_trail trail = {0};
    nkb_trail_note_ping(&trail, 50 * obstacles[_i].ticks);
    nkb_trail_note_push(&trail, (nkb_sent_push){{0, 0.4, 0.6}, 100});
    nkb_sighting seen = {{0, 0, 0}, {0, NKB_RESTING_VY, 0}, .tick = 100 + obstacles[_i].ticks};
    nkb_forecast forecast =
        nkb_forecast_of(NKB_LONGEST_LAG, &trail, &seen, &(nkb_terrain){solids, 2 + obstacles[_i].has_wall});
    ck_assert_int_eq(forecast.pushes, 1);
    ck_assert_double_eq_tol(forecast.rise, obstacles[_i].rise, 1e-6);
}

TEST(a_player_who_floats_is_not_predicted) {
    nkb_trail trail = {0};
    nkb_trail_note_ping(&trail, 200);
    for (int32_t tick = 0; tick < 4; tick++) {
        nkb_trail_note_move(&trail, (nkb_vector){0, tick * 0.125, 0}, (nkb_vector){0, (tick + 1) * 0.125, 0}, tick);
    }
    nkb_sighting seen = {{0, 0.5, 0}, .tick = 3, .airborne = true};
    ck_assert_int_eq(nkb_forecast_of(6, &trail, &seen, &flat).outlook, NKB_ODD_MOTION);
    seen.velocity.y = NAN;
    ck_assert_int_eq(nkb_forecast_of(6, &trail, &seen, &flat).outlook, NKB_NOT_COMPENSATED);
}

TEST(a_player_who_stands_on_no_block_is_not_predicted) {
    nkb_trail trail = {0};
    nkb_trail_note_ping(&trail, 200);
    nkb_sighting seen = {{0, 0.6, 0}, {0, NKB_RESTING_VY, 0}};
    ck_assert_int_eq(nkb_forecast_of(6, &trail, &seen, &flat).outlook, NKB_ODD_MOTION);
}

static nkb_vector drawn(uint64_t *random, double most) {
    return (nkb_vector){scene_between(random, -most, most), scene_between(random, -most, most),
                        scene_between(random, -most, most)};
}

static nkb_trail drawn_trail(uint64_t *random) {
    nkb_trail trail = {0};
    nkb_trail_note_ping(&trail, (int32_t)scene_between(random, 40, 500));
    nkb_vector step = drawn(random, 0.5);
    nkb_vector keys = drawn(random, 0.025);
    nkb_vector before = {-step.x, -step.y, -step.z};
    nkb_trail_note_move(
        &trail, (nkb_vector){before.x - (step.x - keys.x) / 0.91, 0, before.z - (step.z - keys.z) / 0.91}, before, 9);
    nkb_trail_note_move(&trail, before, (nkb_vector){0, 0, 0}, 10);
    trail.holds_jump = scene_between(random, 0, 1) < 0.5;
    for (int32_t tick = (int32_t)scene_between(random, 2, 16); tick < 10; tick += 3) {
        nkb_trail_note_push(&trail, (nkb_sent_push){drawn(random, 1), tick, tick % 2});
    }
    return trail;
}

static bool meets(const nkb_box *a, const nkb_box *b) {
    return a->low.x <= b->high.x && b->low.x <= a->high.x && a->low.y <= b->high.y && b->low.y <= a->high.y &&
           a->low.z <= b->high.z && b->low.z <= a->high.z;
}

TEST(no_block_beyond_the_reach_changes_a_forecast) {
    uint64_t random = 1;
    for (int scene = 0; scene < 20000; scene++) {
        nkb_trail trail = drawn_trail(&random);
        nkb_sighting seen = {{0, 0, 0}, drawn(&random, 0.5), .tick = 10, .airborne = true, .sprinting = scene % 2};
        nkb_box reach;
        EXPECT(nkb_forecast_reach(NKB_LONGEST_LAG, &trail, &seen, &reach), "scene %d has no reach", scene);
        nkb_box all[60];
        nkb_box near[COUNT(all)];
        nkb_terrain within = {near};
        for (int i = 0; i < COUNT(all); i++) {
            nkb_vector at = drawn(&random, 4);
            all[i] = (nkb_box){at, {at.x + 1, at.y + 1, at.z + 1}};
            near[within.solid_count] = all[i];
            within.solid_count += meets(&all[i], &reach);
        }
        nkb_forecast whole = nkb_forecast_of(NKB_LONGEST_LAG, &trail, &seen, &(nkb_terrain){all, COUNT(all)});
        nkb_forecast part = nkb_forecast_of(NKB_LONGEST_LAG, &trail, &seen, &within);
        EXPECT(whole.rise == part.rise && whole.airborne == part.airborne && whole.velocity.y == part.velocity.y,
               "scene %d", scene);
    }
}

REPEATED_TEST(ours_is_nearest_to_the_fight_with_no_ping, DUEL_MMC) {
    ck_assert_double_eq(duel_score_of((duel_trial){_i, 0, DUELS}, DUEL_OURS).error, 0);
    static const double pings[] = {50, 100, 200, 300};
    for (int i = 0; i < COUNT(pings); i++) {
        double ours = duel_score_of((duel_trial){_i, pings[i], DUELS}, DUEL_OURS).error;
        for (duel_method other = 0; other < DUEL_OURS; other++) {
            ck_assert_double_lt(ours, duel_score_of((duel_trial){_i, pings[i], DUELS}, other).error);
        }
    }
}

/* The gain is small here, so it takes all the duels of the published table to show it. */
REPEATED_TEST(at_20_ms_ours_is_nearer_than_none, DUEL_MMC) {
    duel_trial trial = {_i, 20, 600};
    ck_assert_double_lt(duel_score_of(trial, DUEL_OURS).error, duel_score_of(trial, DUEL_UNCOMPENSATED).error);
}

REPEATED_TEST(ours_is_nearer_than_none_when_all_hold_jump, DUEL_MMC) {
    duel_trial trial = {_i, 300, DUELS, .all_hold_jump = true};
    ck_assert_double_lt(duel_score_of(trial, DUEL_OURS).error, duel_score_of(trial, DUEL_UNCOMPENSATED).error);
}

/* A client that moves near the end of the server's tick, and lands in its next move if it is low enough. */
static nkb_forecast falling_from(double height, int32_t ping) {
    nkb_trail trail = {0};
    nkb_trail_note_ping(&trail, ping);
    int32_t tick = echo(&trail, 0, 1);
    nkb_trail_note_move(&trail, (nkb_vector){0, height + 0.3, 0}, (nkb_vector){0, height, 0}, tick);
    nkb_sighting victim = {{0, height, 0}, {0, -0.3, 0}, .tick = tick, .airborne = true};
    return nkb_forecast_of(6, &trail, &victim, &flat);
}

TEST(at_20_ms_on_1_8_the_last_missing_tick_counts_only_for_a_landing) {
    ck_assert_int_eq(falling_from(0.6, 50).outlook, NKB_PREDICTED);
    ck_assert_int_eq(falling_from(0.6, 20).outlook, NKB_UP_TO_DATE);
    nkb_forecast landed = falling_from(0.2, 20);
    ck_assert_int_eq(landed.outlook, NKB_PREDICTED);
    ck_assert(!landed.airborne);
    ck_assert_double_eq(landed.velocity.y, -0.3);
    ck_assert_int_eq(falling_from(0.2, 10).outlook, NKB_UP_TO_DATE);
}

static const struct {
    double tick_ms;
    int32_t server_ticks, lag, ticks; /* of a round trip of 400 ms, under a limit of 300 */
} tick_rates[] = {{50, 8, 8, 6}, {100, 4, 4, 3}, {25, 17, 8, 6}};

TABLE_TEST(the_lag_and_its_limit_are_the_same_time_at_any_tick_rate, tick_rates) {
    nkb_trail trail = {0};
    nkb_trail_note_tick_length(&trail, tick_rates[_i].tick_ms);
    nkb_trail_note_ping(&trail, 400);
    ck_assert_int_eq(nkb_trail_lag(&trail), tick_rates[_i].lag);
    nkb_sighting victim = {{0, 0, 0}, .tick = echo(&trail, 0, tick_rates[_i].server_ticks), .is_modern = true};
    nkb_forecast forecast = nkb_forecast_of(6, &trail, &victim, &flat);
    ck_assert(forecast.is_measured);
    ck_assert_double_eq(forecast.lag * forecast.tick_ms, 400);
    ck_assert_int_eq(forecast.ticks, tick_rates[_i].ticks);
}

/* A hundredth of a block a tick is about a fortieth of a hit. */
TEST(faking_lag_takes_next_to_nothing_off_a_hit) {
    for (duel_trick trick = DUEL_LATE_REPLIES; trick < DUEL_TRICK_COUNT; trick++) {
        duel_score score = duel_score_of((duel_trial){DUEL_VANILLA, 50, DUELS, trick}, DUEL_OURS);
        ck_assert_double_gt(score.lift, -0.01);
        ck_assert_double_gt(score.push, -0.01);
    }
}
