/* The short decimals next to a value, for tuning and fitting to try. Admins want 0.35, not 0.3499817. */
#ifndef NKB_DECIMAL_ROUNDING_H
#define NKB_DECIMAL_ROUNDING_H

#include <math.h>

/* The range of `decimals`. -2 rounds to hundreds. */
enum {
    NKB_MIN_DECIMALS = -2,
    NKB_MAX_DECIMALS = 9,
};

typedef struct nkb_roundings {
    double down, up; /* down <= value < up */
    double nearest, second_nearest;
} nkb_roundings;

/* From a table, because pow may round differently in each C library. */
static inline double nkb_power_of_ten(int exponent) {
    static const double powers[] = {1e-2, 1e-1, 1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
    return powers[exponent - NKB_MIN_DECIMALS];
}

/* digits * 10^-decimals. Both operands are exact, so this is the double that the printed number reads back as. */
static inline double nkb_decimal_value(double digits, int decimals) {
    return decimals < 0 ? digits * nkb_power_of_ten(-decimals) : digits / nkb_power_of_ten(decimals);
}

static inline nkb_roundings nkb_roundings_of(double value, int decimals) {
    double scaled = value * nkb_power_of_ten(decimals);
    double nearest = floor(scaled + 0.5);
    return (nkb_roundings){nkb_decimal_value(floor(scaled), decimals), nkb_decimal_value(floor(scaled) + 1, decimals),
                           nkb_decimal_value(nearest, decimals),
                           nkb_decimal_value(nearest < scaled ? nearest + 1 : nearest - 1, decimals)};
}

#endif
