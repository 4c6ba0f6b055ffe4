#include <math.h>

#include "nkb/takeover.h"
#include "support.h"

#define CUSTOM "friction: 0, horizontal: 1, vertical: 0.25, horizontal-extra: 2, vertical-extra: 0.5"
#define STANDING .victim_z = 2, .victim_velocity = {0, NKB_RESTING_VY, 0}
#define FALLING .victim_z = 2, .victim_velocity = {0, -0.4, 0}, .victim_airborne = true
#define LANDED .forecast = {NKB_PREDICTED, .velocity = {0, NKB_RESTING_VY, 0}}
#define SPRINT .sprint = {true, true, true}
#define ARROW STANDING, .attack = NKB_ARROW, .projectile_vz = 3
#define LEFT(verdict)                                                                                                  \
    { NAN, (verdict) }

static const struct {
    const char *keys;
    nkb_server_hit server;
    nkb_vector expected;
} cases[] = {
    {CUSTOM, {{STANDING}, {0, 0.4608, 0.9}, NKB_MELEE_WATCHED, SPRINT}, {0, 0.75, 3}},
    {CUSTOM, {{STANDING}, {0, 0.4608, 0.9}, NKB_MELEE_UNWATCHED, SPRINT}, {0, 0.75, 3}},
    {"algorithm: server", {{STANDING}, {0, 0.4608, 0.9}, NKB_MELEE_WATCHED}, LEFT(NKB_NOT_COVERED)},
    /* A fork's own formula. */
    {CUSTOM, {{STANDING}, {0, 0.3958, 0.775}, NKB_MELEE_WATCHED, SPRINT}, {0, 0.75, 3}},
    {CUSTOM, {{STANDING}, {0, 0.3958, 0.775}, NKB_MELEE_UNWATCHED, SPRINT}, LEFT(NKB_NOT_RECOGNISED)},

    /* The server's resistance roll skipped the first stage. */
    {CUSTOM, {{STANDING, .resistance = 0.5}, {0, 0.0216, 0.5}, NKB_MELEE_WATCHED, SPRINT}, {0, 0.4216, 2}},
    {CUSTOM, {{STANDING, .resistance = 1}, {0, 0.0216, 0.5}, NKB_UNSENT, SPRINT}, LEFT(NKB_RESISTED)},
    {CUSTOM ", resistance: ignore", {{STANDING, .resistance = 1}, {0, 0.0216, 0.5}, NKB_UNSENT, SPRINT}, {0, 0.75, 3}},
    {CUSTOM ", resistance: ignore",
     {{STANDING, .resistance = 1}, {1, 1, 0}, NKB_UNSENT, SPRINT},
     LEFT(NKB_NOT_RECOGNISED)},

    /* A damage call: fresh, after a step on the ground and in the air, and replaced by a push. */
    {CUSTOM, {{STANDING}, {0, 0.3608, 0.4}, NKB_DEFERRED, SPRINT}, {0, 0.25, 1}},
    {CUSTOM, {{STANDING}, {0, 0.275184, 0.2184}, NKB_DEFERRED, SPRINT}, {0, 0.1666, 0.546}},
    {CUSTOM, {{STANDING}, {0, 0.275184, 0.364}, NKB_DEFERRED, SPRINT}, {0, 0.1666, 0.91}},
    {CUSTOM, {{STANDING}, {1, 1, 0}, NKB_DEFERRED}, LEFT(NKB_NOT_RECOGNISED)},
    {CUSTOM, {{STANDING}, {0, 0.3608, 0.8}, NKB_DEFERRED}, LEFT(NKB_NOT_RECOGNISED)},
    {CUSTOM, {{STANDING}, {NAN, NAN, NAN}, NKB_DEFERRED}, LEFT(NKB_NOT_RECOGNISED)},

    {CUSTOM,
     {{.victim_x = 1.2, .victim_z = 1.6, .victim_velocity = {0, NKB_RESTING_VY, 0}},
      {0 /* a wall */, 0.275184, 0.17472},
      NKB_DEFERRED},
     {0, 0.1666, 0.4368}},

    /* The server had them falling, and its own result is still known by that. The profile starts from the forecast. */
    {"", {{FALLING}, {0, 0.2, 0.4}, NKB_MELEE_WATCHED, LANDED}, {0, 0.3608, 0.4}},
    {"", {{FALLING}, {0, 0.2, 0.4}, NKB_MELEE_UNWATCHED, LANDED}, {0, 0.3608, 0.4}},
    {"", {{FALLING}, {0, 0.1176, 0.364}, NKB_DEFERRED, LANDED}, {0, 0.275184, 0.2184}},
    {"", {{FALLING}, {0, 0.3608, 0.4}, NKB_MELEE_UNWATCHED, LANDED}, LEFT(NKB_NOT_RECOGNISED)},

    /* A mob that has walked a step since. */
    {CUSTOM, {{STANDING, .victim_is_mob = true}, {0.05, 0.275184, 0.2184}, NKB_DEFERRED}, {0.05, 0.1666, 0.546}},
    {CUSTOM, {{STANDING, .victim_is_mob = true}, {1, 0.275184, 0.2184}, NKB_DEFERRED}, LEFT(NKB_NOT_RECOGNISED)},

    /* An arrow gives one packet under a profile, whichever server sends it. */
    {CUSTOM, {{ARROW}, {0, 0.3608, 0.4}, NKB_DEFERRED}, {0, 0.25, 1}},
    {CUSTOM, {{ARROW}, {0, 0.275184, 0.2184}, NKB_DEFERRED, .is_modern = true}, {0, 0.25, 1}},
    {"algorithm: modern", {{ARROW}, {0, 0.3608, 0.4}, NKB_DEFERRED}, {0, 0.275184, 0.2184}},
    {"algorithm: modern", {{ARROW}, {0, 0.275184, 0.2184}, NKB_DEFERRED, .is_modern = true}, {0, 0.275184, 0.2184}},

    /* The same under a low ceiling, and in water. */
    {CUSTOM, {{ARROW}, {0, NKB_RESTING_VY, 0.2184}, NKB_DEFERRED, .is_modern = true}, {0, 0.25, 1}},
    {CUSTOM, {{ARROW}, {0, NKB_RESTING_VY, 0.3}, NKB_DEFERRED, .is_modern = true}, LEFT(NKB_NOT_RECOGNISED)},
    {"algorithm: modern",
     {{ARROW}, {0, NKB_RESTING_VY, 0.2184}, NKB_DEFERRED, .is_modern = true},
     {0, NKB_RESTING_VY, 0.2184}},
    {CUSTOM, {{ARROW}, {0, 0.28364, 0.32}, NKB_DEFERRED, .is_modern = true}, {0, 0.25, 1}},
    {"algorithm: modern", {{ARROW}, {0, 0.28364, 0.32}, NKB_DEFERRED, .is_modern = true}, {0, 0.28364, 0.32}},

    /* A plugin cancelled Paper's knockback event: both pushes, then only the second. */
    {CUSTOM,
     {{STANDING, .resistance = 0.4, .resistance_scales = true},
      {0, NKB_RESTING_VY, 0},
      NKB_MELEE_UNWATCHED,
      SPRINT,
      true},
     LEFT(NKB_NOT_RECOGNISED)},
    {CUSTOM, {{STANDING}, {0, 0.3608, 0.4}, NKB_MELEE_UNWATCHED, SPRINT, true}, {0, 0.25, 1}},

    /* Which sprint counts. */
    {"algorithm: mmc", {{STANDING}, .sprint = {.on_server = true}}, {0, 0.3622, 0.5301}},
    {"algorithm: mmc", {{STANDING}, .sprint = {.flag = true}}, {0, 0.3622, 0.8835}},
    {CUSTOM, {{STANDING}, .sprint = {.flag = true, .on_client = true}}, {0, 0.25, 1}},
    {CUSTOM ", sprint-rule: every-hit", {{STANDING}, .sprint = {.on_client = true}}, {0, 0.75, 3}},

    {CUSTOM, {{STANDING, .level = INT32_MAX}, SPRINT}, {0, 0.75, 3.9}},
    {CUSTOM, {{.victim_z = 2, .victim_velocity = {NAN}}}, LEFT(NKB_NOT_FINITE)},
};

TABLE_TEST(replaces_only_what_the_server_made_of_the_hit, cases) {
    nkb_profile profile = profile_from(cases[_i].keys);
    nkb_vector expected = cases[_i].expected;
    nkb_takeover result;
    ck_assert_int_eq(nkb_take_over(&profile, &cases[_i].server, &result),
                     isnan(expected.x) ? (int)expected.y : NKB_TAKEN);
    if (!isnan(expected.x)) {
        ck_assert_double_eq_tol(result.sent.x, expected.x, 1e-6);
        ck_assert_double_eq_tol(result.sent.y, expected.y, 1e-6);
        ck_assert_double_eq_tol(result.sent.z, expected.z, 1e-6);
    }
}

TEST(knows_the_servers_random_direction_on_one_spot) {
    nkb_profile profile = profile_from(CUSTOM);
    nkb_server_hit server = {{.victim_velocity = {0, NKB_RESTING_VY, 0}}, {0.24, 0.3608, -0.32}, NKB_DEFERRED};
    nkb_takeover result;
    ck_assert_int_eq(nkb_take_over(&profile, &server, &result), NKB_TAKEN);
    ck_assert_double_eq_tol(hypot(result.sent.x, result.sent.z), 1, 1e-6);
    server.outgoing.x = 0.5;
    ck_assert_int_eq(nkb_take_over(&profile, &server, &result), NKB_NOT_RECOGNISED);
}
