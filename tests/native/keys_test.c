#include <math.h>

#include "csv_commands.h"
#include "hit_scene.h"
#include "key_cases.h"
#include "key_effect.h"
#include "support.h"

#define MOVING AHEAD, .victim_velocity = {1, -1, 0}

static const key_case cases[] = {
    {ROUND "friction-horizontal: 4", {MOVING}, {0.25, 0.25, 0.5}},
    {ROUND "friction-vertical: 4", {MOVING}, {0, 0, 0.5}},
    {ROUND "air-horizontal: 1, air-vertical: 0.125", {AHEAD}, {0, 0.25, 0.5}},
    {ROUND "air-horizontal: 1, air-vertical: 0.125", {AHEAD, .victim_airborne = true}, {0, 0.125, 1}},
    {"algorithm: mmc, air-horizontal: 1", {AHEAD, .victim_airborne = true}, {0, 0.3622, 1}},
    {"algorithm: modern", {MOVING, .victim_airborne = true}, {0.5, -1, 0.4}},
    {"algorithm: modern, air-vertical: 0.75", {MOVING, .victim_airborne = true}, {0.5, 0.25, 0.4}},

    /* WindSpigot's rule, then PandaKnockback's. */
    {ROUND "sprint-horizontal: 1, sprint-vertical: 0.5", {AHEAD, .level = 2}, {0, 0.375, 1}},
    {ROUND "sprint-horizontal: 1, sprint-vertical: 0.5", {AHEAD, .level = 2, .sprinting = true}, {0, 0.75, 3.5}},
    {ROUND "enchantment-horizontal: 1, enchantment-vertical: 0.25",
     {AHEAD, .level = 2, .sprinting = true},
     {0, 0.875, 2.75}},

    {ROUND "height-limit: 1", {AHEAD, .victim_height = 1, .sprinting = true}, {0, 0.375, 0.75}},
    {ROUND "height-limit: 1", {AHEAD, .victim_height = 1.01, .sprinting = true}, {0, 0, 0.75}},
    {ROUND "height-limit: 1, height-limit-vertical: -0.5", {AHEAD, .victim_height = 2}, {0, -0.5, 0.5}},
    {ROUND "height-limit: 1", {SHOT(NKB_ARROW), .victim_height = 9}, {0, 0.25, 0.5}},
    {ROUND "horizontal-max: 0.6, vertical-max: 0.3", {AHEAD, .sprinting = true}, {0, 0.3, 0.6}},
    {"horizontal: 0, vertical: 0, horizontal-min: 0.3, vertical-min: 0.2", {AHEAD}, {0, 0.2, 0.3}},
    {"vertical-min: -0.5", {AHEAD, .victim_velocity = {0, -3, 0}, .sprinting = true}, {0, -0.4, 0.9}},

    {ROUND, {AHEAD, .resistance = 1}, {0, 0, 0}},
    {ROUND, {AHEAD, .resistance = 0.4, .resistance_scales = true}, {0, 0.25, 0.3}},
    {ROUND, {AHEAD, .resistance = 1, .resistance_scales = true, .sprinting = true}, {0, 0, 0}},
    {ROUND "resistance: ignore", {AHEAD, .resistance = 1}, {0, 0.25, 0.5}},
    {ROUND "resistance: scale", {AHEAD, .resistance = 0.5, .sprinting = true}, {0, 0.375, 0.375}},
    {ROUND "resistance: Scale All", {AHEAD, .resistance = 0.5}, {0, 0.125, 0.25}},
    {"algorithm: modern, resistance: ignore", {AHEAD, .resistance = 0.4}, {0, 0.4, 0.4}},

    {ROUND, {SHOT(NKB_EGG), .level = 3, .sprinting = true}, {0, 0.25, 0.5}},
    {ROUND "projectile-horizontal: 1, rod-vertical: 0.125", {SHOT(NKB_ROD)}, {0, 0.125, 1}},
    {ROUND "projectile-horizontal: 1, rod-horizontal: 2", {SHOT(NKB_PEARL)}, {0, 0.25, 1}},
    {ROUND "projectile-direction: flight", {SHOT(NKB_SNOWBALL)}, {-0.5, 0.25, 0}},
    {ROUND "projectile-direction: impact", {SHOT(NKB_SNOWBALL)}, {0.5, 0.25, 0}},
    {ROUND "punch-horizontal: 0.5, punch-vertical: 0.25", {SHOT(NKB_ARROW), .level = 2}, {-1, 0.5, 0.5}},
    {ROUND "projectiles: server, arrow-horizontal: 1", {SHOT(NKB_ARROW)}, {NAN}},
    {ROUND "mob-attackers: server", {AHEAD, .attack = NKB_GOLEM_MELEE}, {NAN}},
    {ROUND "mob-victims: server", {AHEAD, .victim_is_mob = true}, {NAN}},

    {"algorithm: mmc", {SHOT(NKB_ARROW)}, {NAN}},
    {"algorithm: mmc", {AHEAD, .attack = NKB_MOB_MELEE}, {NAN}},
    {"algorithm: mmc", {AHEAD, .victim_is_mob = true}, {NAN}},
    {"algorithm: mmc, rod-horizontal: 1", {SHOT(NKB_ARROW)}, {NAN}},
    {"algorithm: mmc, rod-horizontal: 1", {SHOT(NKB_ROD)}, {0, 0.3622, 1}},
    {"algorithm: mmc, mob-attackers: profile", {AHEAD, .attack = NKB_MOB_MELEE}, {0, 0.3622, 0.5301}},
    {"algorithm: modern", {SHOT(NKB_SNOWBALL)}, {NAN}},
    {"algorithm: modern", {SHOT(NKB_ARROW), .level = 1, .resistance = 0.5}, {-0.5, 0.3, 0}},

    {"extends: kohi", {AHEAD, .sprinting = true}, {0, 0.435, 0.775}},
    {"extends: hypixel", {AHEAD, .victim_velocity = {0, -0.0784, 0}, .sprinting = true}, {0, 0.4308, 0.9}},
    {"extends: minemen", {AHEAD}, {0, 0.3614, 0.5274}},
    {"extends: minemen", {AHEAD, .sprinting = true}, {0, 0.3614, 0.85446}},
};

TABLE_TEST(each_key_does_what_the_reference_says, cases) {
    check_key_case(&cases[_i], 1e-7);
}

static const struct {
    const char *keys, *path, *verdict;
} recordings[] = {
    {"", "tests/data/projectiles-1.8.csv", "300 of 300 hits match bit for bit\n"},
    {"", "tests/data/mobs-1.8.csv", "210 of 210 hits match bit for bit\n"},
    {"algorithm: modern", "tests/data/hits-1.21.csv", "600 of 600 hits match bit for bit\n"},
    /* Keys that change nothing take a hit through the general code, which must keep every bit. */
    {"vertical-min: -3.9, air-horizontal: 0.4, sprint-horizontal: 0.5", "tests/data/hits-1.8.csv",
     "2496 of 2496 hits match bit for bit\n"},
};

TABLE_TEST(recordings_match, recordings) {
    nkb_profile profile = profile_from(recordings[_i].keys);
    nkb_buffer *all = test_buffer();
    (void)nkb_replay_verify(&profile, source_of(read_file(recordings[_i].path)->data), all, all);
    ck_assert_str_eq(nkb_buffer_text(all), recordings[_i].verdict);
}

TEST(results_stay_within_the_bounds) {
    static hit_scene scene;
    hit_scene_fill(&scene, 1);
    hit_scene_roughen(&scene, 1);
    nkb_profile profile = profile_from(
        "resistance: scale, horizontal-min: 0.3, horizontal-max: 0.7, vertical-min: 0.25, vertical-max: 0.42");
    for (size_t i = 0; i < SCENE_HITS; i++) {
        nkb_hit hit = hit_scene_hit(&scene, i);
        nkb_hit_result result;
        EXPECT(nkb_hit_compute(&profile, &hit, &result) == NKB_OK, "hit %zu was refused", i);
        double speed = hypot(result.velocity.x, result.velocity.z);
        EXPECT(speed > 0.3 - 1e-12 && speed < 0.7 + 1e-12 && result.velocity.y >= 0.25 && result.velocity.y <= 0.42,
               "hit %zu", i);
    }
}

TEST(a_spread_is_uniform_around_the_push) {
    nkb_profile profile = profile_from("horizontal: 0.3, horizontal-spread: 0.2");
    int by_quarter[4] = {0};
    for (nkb_hit hit = {AHEAD}; hit.seed < 4000; hit.seed++) {
        nkb_hit_result result;
        EXPECT(nkb_hit_compute(&profile, &hit, &result) == NKB_OK && fabs(result.velocity.z - 0.3) < 0.2,
               "out of range");
        by_quarter[(int)((result.velocity.z - 0.1) * 10)]++;
    }
    for (int i = 0; i < 4; i++) {
        ck_assert_double_eq_tol(by_quarter[i], 1000, 100);
    }
}

static const struct {
    const char *keys;
    nkb_key key, mask;
} masks[] = {
    {"vertical: 0.3", NKB_VERTICAL, NKB_KEY_COUNT},
    {"vertical: 0.6", NKB_VERTICAL, NKB_VERTICAL_LIMIT},
    {"algorithm: mmc, total-vertical: 2", NKB_TOTAL_VERTICAL, NKB_VERTICAL_LIMIT},
    {"horizontal: 2, horizontal-max: 1", NKB_HORIZONTAL, NKB_HORIZONTAL_MAX},
    {"sprint-horizontal: 1", NKB_HORIZONTAL_EXTRA, NKB_SPRINT_HORIZONTAL},
    {"projectiles: server, rod-vertical: 0.2", NKB_ROD_VERTICAL, NKB_PROJECTILES},
    {"height-limit-vertical: 0.1", NKB_HEIGHT_LIMIT_VERTICAL, NKB_HEIGHT_LIMIT},
    {"vertical: 0.9, vertical-max: 0.3", NKB_VERTICAL, NKB_VERTICAL_MAX},
    {"vertical-max: 3", NKB_VERTICAL_MAX, NKB_KEY_COUNT},
    {"ping-limit: 100", NKB_PING_LIMIT, NKB_PING_COMPENSATION},
    {"ping-limit: 100, ping-compensation: on", NKB_PING_LIMIT, NKB_KEY_COUNT},
};

TABLE_TEST(finds_the_key_that_masks_another, masks) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_print(yaml, "profiles: {p: {%s}}", masks[_i].keys);
    ck_assert_int_eq(nkb_masking_key(&profile_in(load_valid(yaml->data), "p")->settings, masks[_i].key),
                     masks[_i].mask);
}
