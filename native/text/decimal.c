/* 10^n is 5^n * 2^n. The power of five fits 64 bits, and the power of two only moves the binary point. */
#include "decimal.h"

#include <float.h>
#include <math.h>
#include <string.h>

__extension__ typedef unsigned __int128 uint128;

enum {
    MAX_POWER = 27,
    FRACTION_BITS = DBL_MANT_DIG - 1,
    EXPONENT_BIAS = DBL_MAX_EXP - 1,
    MAX_EXACT_POWER = 22 /* of ten, in a double */
};

static uint64_t power_of_five(int power) {
    uint64_t result = 1;
    for (uint64_t square = 5; power > 0; power /= 2, square *= square) {
        result *= power % 2 ? square : 1;
    }
    return result;
}

bool nkb_decimal_to_double(nkb_decimal decimal, double *value) {
    if (decimal.exponent > 0 || decimal.exponent < -MAX_POWER) {
        return false;
    }
    int power = -decimal.exponent;
    uint64_t divisor = power_of_five(power);
    if (decimal.digits == 0 || (decimal.digits >> DBL_MANT_DIG == 0 && power <= MAX_EXACT_POWER)) {
        /* Both sides are exact, so the division rounds once. */
        *value = (double)(int64_t)decimal.digits / ldexp((double)divisor, power);
        return true;
    }
    /* The quotient gets 63 or 64 bits. A remainder sets the lowest, so that it cannot be rounded as a tie. */
    int shift = 63 + __builtin_clzll(decimal.digits) - __builtin_clzll(divisor);
    uint128 dividend = (uint128)decimal.digits << shift;
    uint64_t quotient = (uint64_t)(dividend / divisor);
    bool has_remainder = (uint128)quotient * divisor != dividend;
    *value = ldexp((double)(quotient | has_remainder), -shift - power);
    return true;
}

typedef struct rounding {
    uint64_t digits;
    bool reads_back; /* no other double is nearer to the digits */
} rounding;

/* mantissa * 2^exponent * 10^power to the nearest whole number, and a tie to the even one. */
static rounding scale_and_round(uint64_t mantissa, int exponent, int power) {
    uint64_t gap = power_of_five(power); /* between two doubles, in the product's units; odd, so never a tie */
    uint128 product = (uint128)mantissa * gap;
    int shift = -exponent - power; /* from 1 to 63 */
    uint64_t one = UINT64_C(1) << shift;
    uint64_t digits = (uint64_t)(product >> 64) << (64 - shift) | (uint64_t)product >> shift;
    uint64_t rest = (uint64_t)product & (one - 1);
    bool rounds_up = rest + (digits & 1) > one / 2;
    /* Below a power of two, doubles are twice as close together. */
    uint64_t error = rounds_up ? one - rest : rest << (mantissa == UINT64_C(1) << FRACTION_BITS);
    return (rounding){digits + rounds_up, 2 * error < gap};
}

bool nkb_decimal_from_double(double value, nkb_decimal *decimal) {
    static const double powers_from_a_ten_thousandth[] = {1e-4, 1e-3, 1e-2, 1e-1, 1,    1e1,  1e2,  1e3,  1e4, 1e5,
                                                          1e6,  1e7,  1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14};
    const double log10_of_2 = 0.30102999566398120;
    if (!(value >= 1e-4 && value < 1e14)) {
        return false;
    }
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    const uint64_t leading_bit = UINT64_C(1) << FRACTION_BITS;
    uint64_t mantissa = leading_bit | (bits & (leading_bit - 1));
    int exponent = (int)(bits >> FRACTION_BITS) - EXPONENT_BIAS;
    /* The first digit's power of ten is this, or one more. The 5 keeps the sum positive, so the cast rounds down. */
    int magnitude = (int)(exponent * log10_of_2 + 5) - 5;
    magnitude += value >= powers_from_a_ten_thousandth[magnitude + 5];
    exponent -= FRACTION_BITS;
    int power = DBL_DIG - 1 - magnitude;
    rounding rounded = scale_and_round(mantissa, exponent, power);
    for (int digits = DBL_DIG; digits < DBL_DECIMAL_DIG && !rounded.reads_back; digits++) {
        rounded = scale_and_round(mantissa, exponent, ++power);
    }
    for (*decimal = (nkb_decimal){rounded.digits, -power}; decimal->digits % 10 == 0; decimal->digits /= 10) {
        decimal->exponent++;
    }
    return true;
}
