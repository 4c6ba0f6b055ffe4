/* Exact conversion between doubles and decimal digits, in integer arithmetic. It covers the sizes that a game has, and
 * returns false for the rest, which the caller leaves to the C library. */
#ifndef NKB_DECIMAL_H
#define NKB_DECIMAL_H

#include <stdbool.h>
#include <stdint.h>

/* The number digits * 10^exponent. */
typedef struct nkb_decimal {
    uint64_t digits;
    int exponent;
} nkb_decimal;

/* The nearest double, as strtod gives it. Covers exponents from -27 to 0. */
bool nkb_decimal_to_double(nkb_decimal decimal, double *value);

/* Rounds to the first of 15, 16 and 17 digits that reads back as `value`, and drops the zeros at the end. Covers values
 * from 1e-4 up to 1e14, which %g writes with no exponent. */
bool nkb_decimal_from_double(double value, nkb_decimal *decimal);

#endif
