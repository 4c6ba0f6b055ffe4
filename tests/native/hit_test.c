#include <math.h>

#include "nkb/hit.h"
#include "support.h"

static nkb_hit head_on(double distance) {
    return (nkb_hit){.victim_z = distance, .victim_velocity = {0, NKB_RESTING_VY, 0}};
}

static nkb_hit_result computed(const nkb_profile *profile, nkb_hit hit) {
    nkb_hit_result result;
    EXPECT(nkb_hit_compute(profile, &hit, &result) == NKB_OK, "the hit was refused");
    return result;
}

static const struct {
    const char *keys;
    double distance;
    float yaw;
    int level;
    nkb_packet packet;
} worked[] = {
    {"", 2, 0, 0, {0, 2886, 3200}},
    {"", 2, 0, 1, {0, 3686, 7200}},
    {"", 2, 90, 2, {-8000, 3686, 3200}},
    {"", 2, 0, 32767, {0, 3686, 31200}},
    {"", 2, 180, 32767, {0, 3686, -31200}},
    {"vertical: 0.75, vertical-limit: 0.5", 2, 0, 0, {0, 4000, 3200}},
    {"vertical: 0.75, vertical-limit: 0.5, vertical-extra: -0.25", 2, 0, 1, {0, 2000, 7200}},
    {"friction: 0, horizontal: 1, horizontal-extra: 0.25", 2, 0, 2, {0, 4000, 12000}},
    {"friction: 0.1, vertical: 1", 2, 0, 0, {0, 1727, 3200}},
    {"algorithm: mmc", 2, 0, 0, {0, 2897, 4240}},
    {"algorithm: mmc", 2, 0, 1, {0, 2897, 7067}},
    {"algorithm: mmc", 2, 90, 0, {-2120, 2897, 2120}},
    {"algorithm: mmc", 3, 0, 0, {0, 2897, 4240}},
    {"algorithm: mmc", 4, 0, 0, {0, 2897, 3232}},
    {"algorithm: mmc", 30, 0, 0, {0, 2897, 1040}},
    {"algorithm: mmc", 0, 90, 0, {-4240, 2897, 0}},
    {"algorithm: mmc, total-vertical: 5, vertical-limit: 0.5, vertical-extra: 0.25", 2, 0, 3, {0, 6000, 12722}},
    /* Neither a reduction above the push, nor a negative one, is applied. */
    {"algorithm: mmc, range-factor: 1, max-reduction: 2", 5, 0, 0, {0, 2897, 0}},
    {"algorithm: mmc, range-factor: 1, max-reduction: 2, start-range: 0", 1, 0, 0, {0, 2897, 4240}},
};

TABLE_TEST(gives_the_worked_packets, worked) {
    nkb_profile profile = profile_from(worked[_i].keys);
    nkb_hit hit = head_on(worked[_i].distance);
    hit.attacker_yaw = worked[_i].yaw;
    hit.level = worked[_i].level;
    nkb_packet packet = computed(&profile, hit).packet;
    ck_assert_int_eq(packet.x, worked[_i].packet.x);
    ck_assert_int_eq(packet.y, worked[_i].packet.y);
    ck_assert_int_eq(packet.z, worked[_i].packet.z);
}

TEST(mmc_friction_keeps_horizontal_velocity_but_assigns_vertical) {
    nkb_profile profile = profile_from("algorithm: mmc, friction: 4");
    nkb_hit hit = head_on(2);
    hit.victim_velocity = (nkb_vector){1, -2, 0};
    nkb_vector velocity = computed(&profile, hit).velocity;
    EXPECT_BITS(velocity.x, 0.25);
    EXPECT_BITS(velocity.y, 0.9055 * 0.4);
}

TEST(only_a_second_stage_slows_the_attacker) {
    nkb_profile profile = profile_from("algorithm: mmc, attacker-slowdown: 0.25");
    nkb_hit hit = head_on(2);
    hit.attacker_vx = 1;
    hit.attacker_vz = -2;
    ck_assert(!computed(&profile, hit).had_second_stage);
    EXPECT_BITS(computed(&profile, hit).attacker_vx, 1);
    hit.sprinting = true;
    ck_assert(computed(&profile, hit).had_second_stage);
    EXPECT_BITS(computed(&profile, hit).attacker_vx, 0.25);
    EXPECT_BITS(computed(&profile, hit).attacker_vz, -0.5);
}

TEST(resistance_is_a_chance_to_skip_the_first_stage) {
    nkb_profile profile = profile_from("");
    nkb_hit hit = head_on(2);
    hit.sprinting = true;
    hit.resistance = 0.3;
    int skipped = 0;
    for (hit.seed = 0; hit.seed < 10000; hit.seed++) {
        nkb_hit_result result = computed(&profile, hit);
        EXPECT(result.packet.z == (result.had_first_stage ? 7200 : 4000), "got %d", result.packet.z);
        skipped += !result.had_first_stage;
    }
    ck_assert_double_eq_tol(skipped, 3000, 150);
    hit.resistance = 1;
    EXPECT_BITS(computed(&profile, hit).velocity.y, NKB_RESTING_VY + 0.1);
}

TEST(players_on_one_spot_part_in_a_repeatable_random_direction) {
    nkb_profile profile = profile_from("");
    nkb_hit hit = head_on(0.0099);
    int by_quadrant[4] = {0};
    for (hit.seed = 0; hit.seed < 4000; hit.seed++) {
        nkb_vector velocity = computed(&profile, hit).velocity;
        EXPECT(fabs(hypot(velocity.x, velocity.z) - 0.4) < 1e-7, "the push has another length");
        EXPECT_BITS(computed(&profile, hit).velocity.x, velocity.x);
        by_quadrant[2 * (velocity.x > 0) + (velocity.z > 0)]++;
    }
    for (int i = 0; i < 4; i++) {
        ck_assert_double_eq_tol(by_quadrant[i], 1000, 100);
    }
    ck_assert_int_eq(computed(&profile, head_on(0.0101)).packet.x, 0);
}

static const nkb_hit refused[] = {
    {.attacker_x = NAN},
    {.victim_z = INFINITY},
    {.attacker_vx = NAN},
    {.attacker_yaw = INFINITY},
    {.victim_velocity = {0, NAN, 0}},
    {.victim_velocity = {1e308, 0, 0}},
    {.attacker_x = 1e308, .victim_x = -1e308},
    {.level = -1},
    {.resistance = 1.5},
    {.resistance = NAN},
};

TABLE_TEST(refuses_bad_input, refused) {
    nkb_hit_result result;
    nkb_profile vanilla = profile_from("friction: 0.1");
    nkb_profile mmc = profile_from("algorithm: mmc, friction: 0.1");
    ck_assert_int_eq(nkb_hit_compute(&vanilla, &refused[_i], &result), NKB_INVALID);
    ck_assert_int_eq(nkb_hit_compute(&mmc, &refused[_i], &result), NKB_INVALID);
}

TEST(the_server_algorithm_has_no_result) {
    nkb_profile profile = profile_from("algorithm: server");
    nkb_hit_result result;
    ck_assert_int_eq(nkb_hit_compute(&profile, &(nkb_hit){.victim_z = 2}, &result), NKB_INVALID);
}

TEST(settings_out_of_range_do_not_compile) {
    nkb_profile profile;
    nkb_settings settings = nkb_settings_default(NKB_VANILLA);
    ck_assert_int_eq(nkb_profile_compile(&settings, &profile), NKB_OK);
    settings.values[NKB_FRICTION] = 0.05;
    ck_assert_int_eq(nkb_profile_compile(&settings, &profile), NKB_INVALID);
    settings.values[NKB_FRICTION] = NAN;
    ck_assert_int_eq(nkb_profile_compile(&settings, &profile), NKB_INVALID);
    ck_assert_int_eq(nkb_profile_compile(&(nkb_settings){.algorithm = NKB_ALGORITHM_COUNT}, &profile), NKB_INVALID);
}
