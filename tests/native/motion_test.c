/* The closed forms against the tick model, with a threshold too small to matter. */
#include <math.h>

#include "hit_scene.h"
#include "nkb/motion.h"
#include "support.h"

#define FLOAT_ROUNDING 2e-5

static nkb_conditions random_conditions(uint64_t *random) {
    return (nkb_conditions){.slipperiness = (float)scene_between(random, 0.5, 0.99),
                            .speed = (int)scene_between(random, 0, 3),
                            .slowness = (int)scene_between(random, 0, 9),
                            .threshold = 1e-300};
}

static nkb_vector step(nkb_body *body, const nkb_controls *controls, const nkb_conditions *conditions) {
    nkb_vector before = nkb_body_position(body);
    EXPECT(nkb_body_step(body, controls, conditions, 0) == NKB_OK, "the step was refused");
    nkb_vector after = nkb_body_position(body);
    return (nkb_vector){after.x - before.x, after.y - before.y, after.z - before.z};
}

static void expect_close(double actual, double expected) {
    EXPECT(fabs(actual - expected) < FLOAT_ROUNDING * fmax(1, fabs(expected)), "%.9f is not %.9f", actual, expected);
}

REPEATED_TEST(speed_and_distance_follow_the_ticks, 60) {
    uint64_t random = _i;
    nkb_medium medium = _i % 3;
    nkb_conditions conditions = random_conditions(&random);
    nkb_controls controls = {.forward = 1,
                             .strafe = _i / 3 % 2,
                             .sprint = _i / 6 % 2,
                             .sneak = _i % 5 == 0,
                             .flying = medium == NKB_IN_FLIGHT};
    nkb_body body = nkb_body_at((nkb_vector){0, medium == NKB_ON_GROUND ? 0 : 1e4, 0});
    body.sprinting = controls.sprint && !controls.sneak;
    double start = scene_between(&random, 0, 2);
    body.velocity.x = start * controls.strafe;
    body.velocity.z = start;
    nkb_recurrence motion = nkb_recurrence_in(medium, &controls, &conditions);
    double distance = 0;
    double speed = 0;
    for (int tick = 0; tick < 200; tick++) {
        nkb_vector moved = step(&body, &controls, &conditions);
        speed = hypot(moved.x, moved.z);
        start = tick == 0 ? speed : start;
        distance += speed;
        expect_close(nkb_speed_after(motion, start, tick), speed);
        expect_close(nkb_continuous_speed(nkb_continuous_of(motion), start, tick * NKB_TICK_SECONDS), speed);
        expect_close(nkb_distance_after(motion, start, tick + 1), distance);
    }
    expect_close(nkb_steady_speed(motion), speed);
}

REPEATED_TEST(an_arc_follows_the_ticks_until_it_lands, 40) {
    uint64_t random = _i;
    nkb_conditions conditions = random_conditions(&random);
    nkb_controls controls = {.forward = _i % 2};
    nkb_body body = nkb_body_at((nkb_vector){0, 0, 0});
    body.velocity.y = scene_between(&random, 0.1, 3.9);
    body.velocity.z = scene_between(&random, 0, 3.9);
    nkb_vector first = step(&body, &controls, &conditions);
    nkb_arc arc = {first.y, first.z, nkb_recurrence_in(NKB_ON_GROUND, &controls, &conditions).keeps,
                   nkb_recurrence_in(NKB_IN_AIR, &controls, &conditions)};
    double apex = nkb_arc_apex_time(&arc);
    for (int tick = 1; !body.on_ground; tick++, step(&body, &controls, &conditions)) {
        double height = nkb_arc_height(&arc, tick);
        EXPECT(fabs(height - body.y) < 1e-4, "height %f in tick %d, not %f", height, tick, body.y);
        expect_close(nkb_arc_distance(&arc, tick), nkb_body_position(&body).z);
        expect_close(nkb_arc_time_at(&arc, height, tick > apex), tick);
        EXPECT(height <= nkb_arc_height(&arc, apex), "tick %d is above the apex", tick);
    }
}

TEST(an_arc_has_no_time_for_a_height_that_it_never_passes) {
    const nkb_arc jump = {.rise = 0.42};
    double apex = nkb_arc_apex_time(&jump);
    ck_assert(isnan(nkb_arc_time_at(&jump, 1.27, true)));
    ck_assert(isnan(nkb_arc_time_at(&jump, -1, false)));
    ck_assert_double_eq_tol(nkb_arc_time_at(&jump, nkb_arc_height(&jump, apex) - 1e-12, true), apex, 1e-4);
    for (int power = 0; power <= 6; power++) {
        expect_close(nkb_arc_height(&jump, nkb_arc_time_at(&jump, -pow(10, power), true)), -pow(10, power));
    }
    ck_assert_double_eq(nkb_arc_apex_time(&(nkb_arc){.rise = -1}), 0);
}
