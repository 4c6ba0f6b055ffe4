#include "hit_scene.h"
#include "math/game_sine.h"
#include "math/sine.h"
#include "support.h"

TEST(the_stored_quarter_gives_the_games_whole_table) {
    for (int step = 0; step < NKB_TURN_STEPS; step++) {
        float expected = (float)sin(step * NKB_PI * 2 / NKB_TURN_STEPS);
        EXPECT_BITS(nkb_sine_of_step(step), expected);
        EXPECT_BITS(nkb_sine_of_step(step - 3 * NKB_TURN_STEPS), expected);
    }
}

TEST(the_cast_saturates_as_javas_does) {
    ck_assert_int_eq(nkb_java_int(-1.9F), -1);
    ck_assert_int_eq(nkb_java_int(3e9F), INT32_MAX);
    ck_assert_int_eq(nkb_java_int(-INFINITY), INT32_MIN);
    ck_assert_int_eq(nkb_java_int(NAN), 0);
}

static double units_off(double actual, long double exact) {
    double size = fabs((double)exact);
    return (double)fabsl(actual - exact) / (nextafter(size, 2) - size);
}

TEST(sine_and_cosine_are_within_two_units_in_the_last_place) {
    uint64_t random = 1;
    for (int i = 0; i < 200000; i++) {
        double radians = (i < 2000 ? 45.0 * i : (float)scene_between(&random, -1e4, 1e4)) / 180 * NKB_PI;
        nkb_rotation rotation = nkb_rotation_of(radians);
        EXPECT(units_off(rotation.sine, sinl(radians)) < 2, "sine of %a", radians);
        EXPECT(units_off(rotation.cosine, cosl(radians)) < 2, "cosine of %a", radians);
    }
}

TEST(huge_angles_keep_their_direction) {
    for (int i = 0; i < 40; i++) {
        double radians = 1e5 * pow(1.7, i);
        ck_assert_double_eq_tol(nkb_rotation_of(radians).sine, sin(radians), 2e-15);
        ck_assert_double_eq_tol(nkb_rotation_of(-radians).cosine, cos(radians), 2e-15);
    }
}
