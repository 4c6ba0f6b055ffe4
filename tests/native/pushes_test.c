/* Explosions, sweeps, waves, own shots, and the keys that shape a hit. */
#include <math.h>

#include "csv_commands.h"
#include "hit_columns.h"
#include "hit_scene.h"
#include "key_cases.h"
#include "key_effect.h"
#include "nkb/combat.h"
#include "nkb/tune.h"
#include "support.h"

#define MOVING .victim_velocity = {1, -0.5, 0}
/* Level with the eyes, so that the game's push is 0.5 along +z. */
#define OPEN .power = 2, .exposure = 1
#define BLAST(kind) AHEAD, .attack = (kind), .blast = {OPEN}
#define OWN(kind) .attack = (kind), .is_self = true, .victim_yaw = 90, .projectile_z = 1, .projectile_vz = 2
#define FIXED "fireball-horizontal: 1, fireball-vertical: 2, "
#define EARLIER .velocity = {0, 0.5, 1}, .is_known = true

static const key_case cases[] = {
    {"", {BLAST(NKB_TNT)}, {NAN}},
    {"explosion-direction: radial", {BLAST(NKB_TNT)}, {NAN}},
    {FIXED, {BLAST(NKB_TNT)}, {NAN}},
    {FIXED, {BLAST(NKB_FIREBALL), MOVING}, {0, 2, 1}},
    {FIXED "vertical-max: 0.3, horizontal-max: 0.3", {BLAST(NKB_FIREBALL)}, {0, 2, 1}},
    {FIXED "explosion-scale: 2", {BLAST(NKB_FIREBALL)}, {0, 2, 2}},
    {FIXED "explosions: server", {BLAST(NKB_FIREBALL)}, {NAN}},
    {FIXED "explosions: server, fireballs: profile", {BLAST(NKB_FIREBALL)}, {0, 2, 1}},
    {"explosion-vertical: 1, wind-charges: server", {BLAST(NKB_WIND_CHARGE)}, {NAN}},
    {"explosion-vertical: 1, crystal-horizontal: 2", {BLAST(NKB_CRYSTAL)}, {0, 1, 2}},
    {"explosions: profile", {BLAST(NKB_OTHER_EXPLOSION), MOVING}, {1, -0.5, 0.5}},
    {"wind-charge-scale: 2, explosion-hit: on", {BLAST(NKB_WIND_CHARGE)}, {0, 0, 1.22}},
    {"tnt-scale: 2", {AHEAD, .attack = NKB_TNT, .blast.game_push = {0.25, 0.5, 0}}, {0.5, 1, 0}},
    {"tnt-scale: 1", {AHEAD, .attack = NKB_TNT, .blast = {.power = 2, .exposure = 0.5}}, {0, 0, 0.25}},
    {ROUND "explosion-hit: on", {BLAST(NKB_TNT), MOVING}, {0, 0.25, 1}},
    {ROUND "explosion-hit: on",
     {AHEAD, MOVING, .attack = NKB_TNT, .blast = {OPEN, .is_in_window = true}},
     {1, -0.5, 0.5}},

    /* A wall, the edge of the reach, the very centre, and numbers that make no sense. */
    {FIXED "explosion-hit: on", {AHEAD, MOVING, .attack = NKB_FIREBALL, .blast.power = 2}, {1, -0.5, 0}},
    {FIXED, {MOVING, .victim_z = 4.01, .attack = NKB_FIREBALL, .blast = {OPEN}}, {1, -0.5, 0}},
    {FIXED "fireball-scale: 1", {.attack = NKB_FIREBALL, .blast = {OPEN}}, {0, 3, 0}},
    {FIXED "explosion-direction: tilted", {.attack = NKB_FIREBALL, .blast = {OPEN}}, {0, 2, 0}},
    {FIXED "explosion-direction: radial", {.attack = NKB_FIREBALL, .blast = {OPEN}}, {0, 2, 0}},
    {FIXED "same-spot-yaw: 90", {.attack = NKB_FIREBALL, .blast = {OPEN}}, {-1, 2, 0}},
    {FIXED, {AHEAD, .attack = NKB_FIREBALL, .blast = {.power = -1}}, {NAN}},
    {FIXED, {AHEAD, .attack = NKB_FIREBALL, .blast = {.power = 2, .exposure = NAN}}, {NAN}},
    {FIXED, {BLAST(NKB_FIREBALL), .victim_yaw = INFINITY}, {NAN}},

    {ROUND FIXED "fireball-direct-min: 0.6", {BLAST(NKB_FIREBALL)}, {0, 2, 1}},
    {ROUND FIXED "fireball-direct-min: 0.6",
     {AHEAD, .attack = NKB_FIREBALL, .blast = {OPEN, .is_direct = true}},
     {0, 0.25, 0.5}},
    {ROUND FIXED "fireball-direct-min: 0.4",
     {AHEAD, .attack = NKB_FIREBALL, .blast = {OPEN, .is_direct = true}},
     {0, 2, 1}},
    {FIXED, {BLAST(NKB_FIREBALL), .resistance = 0.5, .resistance_scales = true}, {0, 2, 1}},
    {FIXED "resistance: scale", {BLAST(NKB_FIREBALL), .resistance = 0.5}, {0, 2, 0.5}},
    {FIXED "resistance: scale-all", {BLAST(NKB_FIREBALL), .resistance = 0.5}, {0, 1, 0.5}},

    {FIXED "self-explosion-horizontal: 3", {BLAST(NKB_FIREBALL)}, {0, 2, 1}},
    {FIXED "self-explosion-horizontal: 3", {BLAST(NKB_FIREBALL), .is_self = true}, {0, 2, 3}},
    {FIXED "self-explosion-direction: facing", {BLAST(NKB_FIREBALL), .is_self = true, .victim_yaw = 90}, {-1, 2, 0}},
    {"explosion-vertical: 2, self-explosion-horizontal: 3, self-tnt-horizontal: 3.5",
     {BLAST(NKB_TNT), .is_self = true},
     {0, 2, 3.5}},
    {"explosion-vertical: 2, self-explosion-horizontal: 3, self-tnt-horizontal: 3.5",
     {BLAST(NKB_CRYSTAL), .is_self = true},
     {0, 2, 3}},
    {"tnt-vertical: 2, tnt-horizontal: 3.5, self-explosion-horizontal: 3",
     {BLAST(NKB_TNT), .is_self = true},
     {0, 2, 3}},
    {"self-crystal-vertical: 1", {BLAST(NKB_TNT), .is_self = true}, {NAN}},
    {FIXED, {AHEAD, .attack = NKB_FIREBALL, .blast = {.power = 4, .is_pushed_by_plugin = true}}, {0, 2, 1}},
    {"self-explosion-vertical: 1", {BLAST(NKB_TNT)}, {NAN}},
    {"self-explosion-vertical: 1", {BLAST(NKB_TNT), .is_self = true}, {0, 1, 0}},

    {"explosion-scale: 1", {AHEAD, .attack = NKB_SWEEP}, {NAN}},
    {"sweep-scale: 1", {AHEAD, .attack = NKB_SWEEP, .attacker_yaw = 90}, {-0.4, 0.4, 0.2}},
    {"sweep-scale: 0.5", {AHEAD, .attack = NKB_SWEEP, .sprinting = true, .level = 2}, {0, 0.2, 0.3}},
    {"sweep-scale: 1", {AHEAD, .attack = NKB_SWEEP, .resistance = 0.5}, {0, 0.3, 0.3}},
    {"sweep-horizontal: 1, sweep-vertical: 0.25", {AHEAD, MOVING, .attack = NKB_SWEEP}, {0, 0.25, 1}},
    {"mace-wave-scale: 1", {AHEAD, MOVING, .attack = NKB_MACE_WAVE, .blast.power = 2}, {1, 0.2, 2.1}},
    {"mace-wave-horizontal: 1", {AHEAD, .attack = NKB_MACE_WAVE, .blast.power = 1, .resistance = 0.25}, {0, 0, 0.75}},
    {"mace-wave-scale: 1, resistance: ignore",
     {.attack = NKB_MACE_WAVE, .blast.game_push = {0.5, 0.7, 0}, .resistance = 0.5},
     {1, 0.7, 0}},
    {ROUND "fireball-scale: 1", {AHEAD, .attack = NKB_FIREBALL, .blast = {OPEN, .is_direct = true}}, {0, 0.25, 1}},
    {"mace-wave-horizontal: 1", {.victim_z = 4, .attack = NKB_MACE_WAVE, .blast.power = 1}, {0, 0, 0}},

    {ROUND "rods: server", {SHOT(NKB_ROD)}, {NAN}},
    {ROUND "rods: server", {SHOT(NKB_EGG)}, {0, 0.25, 0.5}},
    {ROUND "projectiles: server, eggs: profile", {SHOT(NKB_EGG)}, {0, 0.25, 0.5}},
    {ROUND "punch-direction: push", {SHOT(NKB_ARROW), .level = 1}, {0, 0.35, 1.1}},
    {ROUND "rod-vertical: 1, projectile-vertical-limit: 0.75", {SHOT(NKB_ROD)}, {0, 0.75, 0.5}},
    {"friction: 0, vertical: 1, projectile-vertical-limit: 0.75", {AHEAD}, {0, 0.4, 0.4}},
    {ROUND "self-direction: facing, self-horizontal: 1, self-vertical: 0.75",
     {OWN(NKB_ARROW), .level = 1},
     {-1.6, 0.85, 0}},
    {ROUND "self-direction: facing, self-horizontal: 1, self-vertical: 0.75", {SHOT(NKB_ARROW)}, {0, 0.25, 0.5}},
    {ROUND "self-direction: flight", {OWN(NKB_SNOWBALL)}, {0, 0.25, 0.5}},
    {ROUND "self-direction: impact", {OWN(NKB_SNOWBALL)}, {0, 0.25, -0.5}},
    {"algorithm: modern, self-direction: facing", {OWN(NKB_ARROW)}, {-0.4, 0.4, 0}},
    {"algorithm: mmc, self-arrow-direction: facing", {OWN(NKB_ARROW)}, {-0.5301, 0.3622, 0}},
    {"algorithm: mmc, self-arrow-direction: facing", {OWN(NKB_EGG)}, {NAN}},
    {"algorithm: mmc, self-arrow-direction: facing", {SHOT(NKB_ARROW)}, {NAN}},

    {ROUND "facing-share: 0", {AHEAD, .attacker_yaw = 90, .sprinting = true}, {0, 0.375, 0.75}},
    {ROUND "facing-share: 0.25", {AHEAD, .attacker_yaw = 90}, {-0.125, 0.25, 0.375}},
    {ROUND "facing-share: 0.5", {AHEAD, .attacker_yaw = 180}, {0, 0.25, 0}},
    {"algorithm: mmc, facing-share: 1", {AHEAD, .attacker_yaw = 90, .sprinting = true}, {-0.8835, 0.3622, 0}},
    {"algorithm: modern, facing-share: 0", {AHEAD, .attacker_yaw = 90, .sprinting = true}, {0, 0.4, 0.7}},
    {"algorithm: modern, victim-sprint-away: 0.5",
     {AHEAD, .sprinting = true, .victim_sprinting = true},
     {0, 0.4, 0.35}},
    {ROUND "long-range-loss: 0.25", {.victim_z = 5}, {0, 0.25, 0.25}},
    {ROUND "long-range-loss: 1", {.victim_z = 5}, {0, 0.25, 0}},
    {ROUND "long-range-loss: 1", {SHOT(NKB_EGG), .attacker_z = -9}, {0, 0.25, 0.5}},
    {"algorithm: modern, falling-friction: 4",
     {AHEAD, .victim_velocity.y = -1, .victim_airborne = true},
     {0, 0.15, 0.4}},
    {ROUND "same-spot-yaw: 90", {.sprinting = true}, {-0.5, 0.375, 0.25}},

    {"compound: off", {AHEAD, .earlier = {EARLIER}}, {0, 0.4, 0.4}},
    {"compound: on",
     {AHEAD, .earlier = {EARLIER, .ground_ticks = 1, .air_ticks = 1}},
     {0, 0.4, 0.4 + 0.546 * 0.91 / 2}},
    {"compound: on",
     {AHEAD, .victim_airborne = true, .earlier = {.air_ticks = 2, .is_known = true}},
     {0, 0.4 - 0.155232 / 2, 0.4}},
    {"compound: on",
     {AHEAD, .victim_airborne = true, .earlier = {.air_ticks = 50, .has_landed = true, .is_known = true}},
     {0, 0.4, 0.4}},
    {"compound: on", {AHEAD, MOVING, .earlier = {EARLIER, .air_ticks = 61}}, {0.5, 0.15, 0.4}},
    {"compound: on", {AHEAD, .earlier = {EARLIER, .air_ticks = -1}}, {NAN}},
};

TABLE_TEST(each_key_of_a_push_does_what_the_reference_says, cases) {
    check_key_case(&cases[_i], 1e-6);
}

#define IDLE_RULES "compound: on, sprint-memory: 5, victim-sprint-away: 2, explosion-scale: 2"

static const struct {
    const char *keys, *path;
} recordings[] = {
    {IDLE_RULES, "tests/data/hits-1.8.csv"},
    {IDLE_RULES, "tests/data/projectiles-1.8.csv"},
    {IDLE_RULES, "tests/data/mobs-1.8.csv"},
    {"algorithm: mmc, " IDLE_RULES, "tests/data/hits-mmc.csv"},
    {"algorithm: modern, " IDLE_RULES, "tests/data/hits-1.21.csv"},
};

TABLE_TEST(rules_that_do_not_apply_change_no_bit, recordings) {
    nkb_profile profile = profile_from(recordings[_i].keys);
    nkb_buffer *all = test_buffer();
    ck_assert_msg(nkb_replay_verify(&profile, source_of(read_file(recordings[_i].path)->data), all, all) == NKB_OK,
                  "%s", nkb_buffer_text(all));
}

TABLE_TEST(a_recorded_push_replays_bit_for_bit, cases) {
    nkb_profile profile = profile_from(cases[_i].keys);
    nkb_hit_result result;
    if (nkb_hit_compute(&profile, &cases[_i].hit, &result) == NKB_OK) {
        nkb_buffer *csv = test_buffer();
        nkb_buffer *all = test_buffer();
        nkb_add_hit_header(csv);
        nkb_add_hit_row(csv, "case", &cases[_i].hit, 64, result.velocity);
        (void)nkb_replay_verify(&profile, source_of(csv->data), all, all);
        ck_assert_str_eq(nkb_buffer_text(all), "1 of 1 hits match bit for bit\n");
    }
}

static const struct {
    const char *columns, *cells, *message;
} wrong_rows[] = {
    {"explosion", "nuke", "'explosion' is 'nuke'. Write fireball, tnt, crystal, wind-charge or other"},
    {"explosion,projectile", "tnt,arrow", "'projectile' and 'explosion' are both filled in"},
    {"explosion,game_push_x", "tnt,1", "'game_push_y' is empty"},
    {"explosion,self_hit", "tnt,1", "'victim_yaw' is empty"},
    {"explosion", "wind-charge", "this kind of hit (wind_charge) uses the server's own knockback"},
};

TABLE_TEST(a_wrong_row_of_a_push_is_named, wrong_rows) {
    nkb_profile profile = profile_from("extends: hypixel");
    nkb_buffer *csv = test_buffer();
    nkb_buffer *messages = test_buffer();
    nkb_buffer_print(csv,
                     "attacker_x,attacker_z,victim_x,victim_z,victim_vx,victim_vy,victim_vz,%s\n0,0,0,2,0,0,0,%s\n",
                     wrong_rows[_i].columns, wrong_rows[_i].cells);
    ck_assert_int_eq(nkb_replay(&profile, source_of(csv->data), sink_into(test_buffer()), messages), NKB_INVALID);
    expect_contains(nkb_buffer_text(messages), wrong_rows[_i].message);
}

TEST(sprint_memory_takes_the_place_of_the_mmc_flag) {
    const nkb_sprint stopped_long_ago = {.flag = true};
    nkb_profile profile = profile_from("algorithm: mmc");
    ck_assert(nkb_counts_as_sprint(&profile, stopped_long_ago));
    profile = profile_from("extends: minemen");
    ck_assert(!nkb_counts_as_sprint(&profile, stopped_long_ago));
}

TEST(a_combo_carries_farther_when_hits_compound) {
    const nkb_victim idle = {nkb_conditions_default()};
    const nkb_hit hit = nkb_hit_ahead(2.5, true, 0);
    nkb_slide slides[2][2];
    for (int compounds = 0; compounds < 2; compounds++) {
        nkb_profile profile = profile_from(compounds ? "extends: vanilla-1.7" : "");
        ck_assert_int_eq(nkb_slide_of_combo(&profile, &hit, 1, &idle, NULL, &slides[compounds][0]), NKB_OK);
        ck_assert_int_eq(nkb_slide_of_combo(&profile, &hit, 3, &idle, NULL, &slides[compounds][1]), NKB_OK);
    }
    ck_assert_double_eq(slides[1][0].distance, slides[0][0].distance);
    ck_assert_double_gt(slides[1][1].distance, slides[0][1].distance + 1);
}

static nkb_settings settings_from(const char *keys) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_print(yaml, "profiles: {p: {%s}}", keys);
    return profile_in(load_valid(nkb_buffer_text(yaml)), "p")->settings;
}

static nkb_slide slide_under(const nkb_settings *settings, const nkb_hit *hit) {
    nkb_profile profile;
    nkb_slide slide = {0};
    EXPECT(nkb_profile_compile(settings, &profile) == NKB_OK && nkb_idle_slide(&profile, hit, &slide) == NKB_OK,
           "no slide");
    return slide;
}

static const char *const bases[] = {"extends: vanilla", "extends: mmc",     "extends: modern",
                                    "extends: hypixel", "extends: minemen", "projectiles: server, explosions: server"};

TABLE_TEST(tuning_a_push_meets_the_target_and_leaves_melee_alone, bases) {
    const nkb_settings base = settings_from(bases[_i]);
    const nkb_hit melee = nkb_hit_ahead(2.5, true, 0);
    uint64_t random = (uint64_t)_i;
    for (nkb_attack attack = NKB_ARROW; attack < NKB_ATTACK_COUNT; attack++) {
        for (int is_self = 0; is_self <= (attack <= NKB_OTHER_EXPLOSION); is_self++) {
            nkb_hit push = nkb_push_ahead(attack, nkb_usual_distance(attack), is_self);
            double height = scene_between(&random, 2, 5);
            double slide = scene_between(&random, 5, 7.5);
            nkb_tuning tuning;
            ck_assert_int_eq(nkb_tune_push(&base, &push, (double[]){height, slide, NAN}, &tuning), NKB_OK);
            nkb_slide found = slide_under(&tuning.settings, &push);
            EXPECT(tuning.is_met && fabs(found.distance - slide) <= 0.01 && fabs(found.height - height) <= 0.01,
                   "%s, own %d: wished %f and %f, and got %f and %f", nkb_attack_name(attack), is_self, slide, height,
                   found.distance, found.height);
            EXPECT_BITS(slide_under(&tuning.settings, &melee).distance, slide_under(&base, &melee).distance);
        }
    }
}

static const struct {
    const char *keys;
    nkb_key key, mask;
} masks[] = {
    {"fireball-vertical: 1", NKB_FIREBALL_VERTICAL, NKB_KEY_COUNT},
    {"fireball-vertical: 1, explosions: server", NKB_FIREBALL_VERTICAL, NKB_EXPLOSIONS},
    {"rod-vertical: 0.2, rods: server", NKB_ROD_VERTICAL, NKB_RODS},
    {"long-range-start: 2", NKB_LONG_RANGE_START, NKB_LONG_RANGE_LOSS},
    {"falling-speed: 0.2", NKB_FALLING_SPEED, NKB_FALLING_FRICTION},
    {"explosion-vertical: 1, explosion-aim-height: 1", NKB_EXPLOSION_AIM_HEIGHT, NKB_EXPLOSION_DIRECTION},
};

TABLE_TEST(finds_the_key_that_masks_a_push, masks) {
    const nkb_settings settings = settings_from(masks[_i].keys);
    ck_assert_int_eq(nkb_masking_key(&settings, masks[_i].key), masks[_i].mask);
}

TEST(no_key_of_the_measured_presets_is_called_masked) {
    static const char *const presets[] = {"extends: minemen", "extends: minemen-combo", "extends: hypixel"};
    for (int i = 0; i < COUNT(presets); i++) {
        const nkb_settings settings = settings_from(presets[i]);
        for (nkb_key key = NKB_FACING_SHARE; key < NKB_KEY_COUNT; key++) {
            ck_assert_msg(nkb_masking_key(&settings, key) == NKB_KEY_COUNT, "%s: %s", presets[i],
                          nkb_key_describe(key)->name);
        }
    }
}
