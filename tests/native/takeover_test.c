#include <math.h>

#include "nkb/takeover.h"
#include "support.h"

#define CUSTOM "friction: 0, horizontal: 1, vertical: 0.25, horizontal-extra: 2, vertical-extra: 0.5"

/* A sprint hit from 2 blocks on a standing victim. */
static nkb_server_hit sprint_hit(nkb_delivery delivery, nkb_vector outgoing) {
    return (nkb_server_hit){.hit = {.victim_z = 2, .victim_velocity = {0, NKB_RESTING_VY, 0}, .sprinting = true},
                            .outgoing = outgoing,
                            .delivery = delivery};
}

static const struct {
    nkb_delivery delivery;
    bool is_taken;
    nkb_vector outgoing, expected;
} cases[] = {
    {NKB_MELEE_WATCHED, true, {0, 0.4608, 0.9}, {0, 0.75, 3}},
    {NKB_MELEE_UNWATCHED, true, {0, 0.4608, 0.9}, {0, 0.75, 3}},
    /* A fork's own formula. */
    {NKB_MELEE_WATCHED, true, {0, 0.3958, 0.775}, {0, 0.75, 3}},
    {NKB_MELEE_UNWATCHED, false, {0, 0.3958, 0.775}},
    /* The server's resistance roll skipped the first stage. */
    {NKB_MELEE_WATCHED, true, {0, 0.0216, 0.5}, {0, 0.4216, 2}},
    /* A damage call: fresh, after a step on the ground and in the air, and replaced by a push. */
    {NKB_DEFERRED, true, {0, 0.3608, 0.4}, {0, 0.25, 1}},
    {NKB_DEFERRED, true, {0, 0.275184, 0.2184}, {0, 0.1666, 0.546}},
    {NKB_DEFERRED, true, {0, 0.275184, 0.364}, {0, 0.1666, 0.91}},
    {NKB_DEFERRED, false, {1, 1, 0}},
    {NKB_DEFERRED, false, {0, 0.4608, 0.9}},
    {NKB_DEFERRED, false, {NAN, NAN, NAN}},
};

TABLE_TEST(replaces_only_what_the_server_made_of_the_hit, cases) {
    nkb_profile profile = profile_from(CUSTOM);
    nkb_server_hit server = sprint_hit(cases[_i].delivery, cases[_i].outgoing);
    nkb_vector velocity;
    ck_assert_int_eq(nkb_take_over(&profile, &server, &velocity), cases[_i].is_taken);
    if (cases[_i].is_taken) {
        ck_assert_double_eq_tol(velocity.x, cases[_i].expected.x, 1e-6);
        ck_assert_double_eq_tol(velocity.y, cases[_i].expected.y, 1e-6);
        ck_assert_double_eq_tol(velocity.z, cases[_i].expected.z, 1e-6);
    }
}

TEST(knows_the_servers_random_direction_on_one_spot) {
    nkb_profile profile = profile_from(CUSTOM);
    nkb_server_hit server = sprint_hit(NKB_DEFERRED, (nkb_vector){0.24, 0.3608, -0.32});
    server.hit.victim_z = 0;
    nkb_vector velocity;
    ck_assert(nkb_take_over(&profile, &server, &velocity));
    ck_assert_double_eq_tol(hypot(velocity.x, velocity.z), 1, 1e-6);
    server.outgoing.x = 0.5;
    ck_assert(!nkb_take_over(&profile, &server, &velocity));
}

TEST(mmc_reads_its_flag_and_not_the_sprinting_state) {
    nkb_profile profile = profile_from("algorithm: mmc");
    nkb_server_hit server = sprint_hit(NKB_MELEE_WATCHED, (nkb_vector){0, 0.4608, 0.9});
    nkb_vector velocity;
    ck_assert(nkb_take_over(&profile, &server, &velocity));
    ck_assert_double_eq_tol(velocity.z, 0.5301, 1e-12);
    server.hit.sprinting = false;
    server.sprint_flag = true;
    ck_assert(nkb_take_over(&profile, &server, &velocity));
    ck_assert_double_eq_tol(velocity.z, 0.8835, 1e-12);
}

TEST(a_replacement_is_finite_and_fits_the_packet) {
    nkb_profile profile = profile_from(CUSTOM);
    nkb_server_hit server = sprint_hit(NKB_MELEE_WATCHED, (nkb_vector){0, 0.4608, 0.9});
    server.hit.knockback_level = INT32_MAX;
    nkb_vector velocity;
    ck_assert(nkb_take_over(&profile, &server, &velocity));
    EXPECT_BITS(velocity.z, 3.9);
    server.hit.victim_velocity.x = NAN;
    ck_assert(!nkb_take_over(&profile, &server, &velocity));
}
