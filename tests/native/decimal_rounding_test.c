#include "math/decimal_rounding.h"
#include "support.h"

static const struct {
    double value;
    int decimals;
    nkb_roundings expected;
} cases[] = {
    {0.3499817, 2, {0.34, 0.35, 0.35, 0.34}},
    {0.3412, 2, {0.34, 0.35, 0.34, 0.35}},
    {-0.126, 2, {-0.13, -0.12, -0.13, -0.12}},
    {0.5, 1, {0.5, 0.6, 0.5, 0.4}},
    {2.7, 0, {2, 3, 3, 2}},
    {340, NKB_MIN_DECIMALS, {300, 400, 300, 400}},
    {0.1234567891, NKB_MAX_DECIMALS, {0.123456789, 0.12345679, 0.123456789, 0.12345679}},
};

TABLE_TEST(roundings_have_the_bits_of_the_typed_decimals, cases) {
    nkb_roundings rounded = nkb_roundings_of(cases[_i].value, cases[_i].decimals);
    EXPECT_BITS(rounded.down, cases[_i].expected.down);
    EXPECT_BITS(rounded.up, cases[_i].expected.up);
    EXPECT_BITS(rounded.nearest, cases[_i].expected.nearest);
    EXPECT_BITS(rounded.second_nearest, cases[_i].expected.second_nearest);
}
