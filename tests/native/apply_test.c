#include <math.h>
#include <stdlib.h>

#include "nkb/apply.h"
#include "support.h"

#define CUSTOM "friction: 0, horizontal: 1, vertical: 0.25, horizontal-extra: 2, vertical-extra: 0.5"
#define MODERN "algorithm: modern"
#define STANDING .victim_z = 2, .victim_velocity = {0, NKB_RESTING_VY, 0}
#define FALLING .victim_z = 2, .victim_velocity = {0, -0.4, 0}, .victim_airborne = true
#define LANDED .forecast = {NKB_PREDICTED, .velocity = {0, NKB_RESTING_VY, 0}}
#define SPRINT .sprint = {true, true, true}
#define ARROW .attack = NKB_ARROW, .projectile_vz = 3
#define JAB_TO_THE_WEST STANDING, .is_stab = true, .attacker_yaw = 90
#define LEFT(verdict)                                                                                                  \
    { NAN, (verdict) }

static const struct {
    const char *keys;
    nkb_live_hit live;
    nkb_vector expected; /* as it is sent */
} cases[] = {
    {CUSTOM, {{STANDING}, SPRINT}, {0, 0.75, 3}},
    {"algorithm: server", {{STANDING}}, LEFT(NKB_NOT_COVERED)},
    {CUSTOM, {{STANDING, .level = INT32_MAX}, SPRINT}, {0, 0.75, 3.9}},
    {CUSTOM, {{.victim_z = 2, .victim_velocity = {NAN}}}, LEFT(NKB_NOT_FINITE)},
    {CUSTOM, {{STANDING, .attack_knockback = -1}}, LEFT(NKB_NOT_FINITE)},

    /* Resistance as a chance skips the first stage alone. */
    {CUSTOM, {{STANDING, .resistance = 1}, SPRINT}, {0, 0.4216, 2}},
    {CUSTOM ", resistance: ignore", {{STANDING, .resistance = 1}, SPRINT}, {0, 0.75, 3}},
    {CUSTOM ", resistance: scale", {{STANDING, .resistance = 0.5}, SPRINT}, {0, 0.75, 1.5}},

    /* The profile starts from the forecast. */
    {"", {{FALLING}}, {0, 0.2, 0.4}},
    {"", {{FALLING}, LANDED}, {0, 0.3608, 0.4}},

    /* Only modern sends a push after a step, and only a projectile's or a mob's on a player. */
    {CUSTOM, {{STANDING, ARROW}}, {0, 0.25, 1}},
    {MODERN, {{STANDING, ARROW}}, {0, 0.275184, 0.2184}},
    {MODERN, {{FALLING, ARROW}}, {0, -0.4704, 0.364}},
    {MODERN, {{FALLING, ARROW}, LANDED}, {0, 0.275184, 0.2184}},
    {MODERN, {{STANDING, ARROW, .resistance = 0.4, .resistance_scales = true}}, {0, 0.118384, 0.13104}},
    {MODERN, {{STANDING, ARROW, .victim_is_mob = true}}, {0, 0.3608, 0.4}},

    /* A player's attack_knockback counts as levels. A mob's does so only under modern. */
    {MODERN, {{STANDING, .attack_knockback = 2}}, {0, 0.4, 1.2}},
    {CUSTOM, {{STANDING, .attack_knockback = 0.5F}}, {0, 0.75, 2}},
    {CUSTOM, {{STANDING, .attack = NKB_MOB_MELEE, .attack_knockback = 1.5F}}, {0, 0.25, 1}},
    {MODERN, {{STANDING, .attack = NKB_MOB_MELEE, .attack_knockback = 1.5F}}, {0, 0.3136, 0.5187}},

    /* A spear pushes along the attacker's facing, and sprinting adds nothing. */
    {MODERN, {{JAB_TO_THE_WEST}, SPRINT}, {-0.4, 0.3608, 0}},
    {MODERN, {{JAB_TO_THE_WEST, .level = 2}, SPRINT}, {-1.4, 0.4, 0}},
    {CUSTOM, {{JAB_TO_THE_WEST, .level = 1}, SPRINT}, {-3, 0.75, 0}},
    {"algorithm: mmc", {{JAB_TO_THE_WEST}, SPRINT}, {-0.5301, 0.3622, 0}},

    /* Which sprint counts. */
    {"algorithm: mmc", {{STANDING}, .sprint = {.on_server = true}}, {0, 0.3622, 0.5301}},
    {"algorithm: mmc", {{STANDING}, .sprint = {.flag = true}}, {0, 0.3622, 0.8835}},
    {CUSTOM, {{STANDING}, .sprint = {.flag = true, .on_client = true}}, {0, 0.25, 1}},
    {CUSTOM ", sprint-rule: every-hit", {{STANDING}, .sprint = {.on_client = true}}, {0, 0.75, 3}},
};

TABLE_TEST(gives_a_live_hit_its_profile, cases) {
    nkb_profile profile = profile_from(cases[_i].keys);
    nkb_vector expected = cases[_i].expected;
    nkb_applied_hit result;
    ck_assert_int_eq(nkb_apply_profile(&profile, &cases[_i].live, &result),
                     isnan(expected.x) ? (int)expected.y : NKB_APPLIED);
    if (!isnan(expected.x)) {
        nkb_vector sent = result.is_sent_after_step ? result.after_step : result.velocity;
        ck_assert_double_eq_tol(sent.x, expected.x, 1e-6);
        ck_assert_double_eq_tol(sent.y, expected.y, 1e-6);
        ck_assert_double_eq_tol(sent.z, expected.z, 1e-6);
    }
}

TEST(resists_by_chance_as_often_as_the_game_and_as_a_replay_does) {
    nkb_profile profile = profile_from(CUSTOM);
    int skipped = 0;
    for (uint64_t seed = 0; seed < 4000; seed++) {
        nkb_live_hit live = {{STANDING, .resistance = 0.25, .seed = seed}};
        nkb_applied_hit applied;
        nkb_hit_result replayed;
        EXPECT(nkb_apply_profile(&profile, &live, &applied) == NKB_APPLIED && applied.may_be_resisted, "not applied");
        EXPECT(nkb_hit_compute(&profile, &applied.hit, &replayed) == NKB_OK, "not replayed");
        EXPECT_BITS(replayed.velocity.z, applied.velocity.z);
        skipped += !applied.had_first_stage;
    }
    ck_assert_int_lt(abs(skipped - 1000), 100);
}
