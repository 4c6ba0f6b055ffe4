/* 10^n is 5^n * 2^n. The power of five fits 64 bits, and the power of two only moves the binary point. */
#include "decimal.h"

#include <float.h>
#include <string.h>

__extension__ typedef unsigned __int128 uint128;

enum {
    MAX_POWER = 27,
    FRACTION_BITS = DBL_MANT_DIG - 1,
    EXPONENT_BIAS = DBL_MAX_EXP - 1,
    MAX_EXACT_POWER = 22 /* of ten, in a double */
};

static const uint64_t powers_of_five[MAX_POWER + 1] = {1,
                                                       5,
                                                       25,
                                                       125,
                                                       625,
                                                       3125,
                                                       15625,
                                                       78125,
                                                       390625,
                                                       1953125,
                                                       9765625,
                                                       48828125,
                                                       244140625,
                                                       1220703125,
                                                       6103515625,
                                                       30517578125,
                                                       152587890625,
                                                       762939453125,
                                                       3814697265625,
                                                       19073486328125,
                                                       95367431640625,
                                                       476837158203125,
                                                       2384185791015625,
                                                       11920928955078125,
                                                       59604644775390625,
                                                       298023223876953125,
                                                       1490116119384765625,
                                                       7450580596923828125};

/* For powers up to 19. */
static uint64_t power_of_ten(int power) {
    return powers_of_five[power] << power;
}

/* For the exponents of normal doubles. Faster than ldexp. */
static double power_of_two(int power) {
    uint64_t bits = (uint64_t)(power + EXPONENT_BIAS) << FRACTION_BITS;
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

bool nkb_decimal_to_double(nkb_decimal decimal, double *value) {
    if (decimal.exponent > 0 || decimal.exponent < -MAX_POWER) {
        return false;
    }
    int power = -decimal.exponent;
    uint64_t divisor = powers_of_five[power];
    if (decimal.digits == 0 || (decimal.digits >> DBL_MANT_DIG == 0 && power <= MAX_EXACT_POWER)) {
        /* Both sides are exact, so the division rounds once. */
        *value = (double)(int64_t)decimal.digits / ((double)(int64_t)divisor * power_of_two(power));
        return true;
    }
    /* The quotient gets 63 or 64 bits. A remainder sets the lowest, so that it cannot be rounded as a tie. */
    int shift = 63 + __builtin_clzll(decimal.digits) - __builtin_clzll(divisor);
    uint128 dividend = (uint128)decimal.digits << shift;
    uint64_t quotient = (uint64_t)(dividend / divisor);
    bool has_remainder = (uint128)quotient * divisor != dividend;
    *value = (double)(quotient | has_remainder) * power_of_two(-shift - power);
    return true;
}

typedef struct rounding {
    uint64_t digits;
    bool reads_back; /* no other double is nearer to the digits */
} rounding;

/* mantissa * 2^exponent * 10^power to the nearest whole number, and a tie to the even one. */
static rounding scale_and_round(uint64_t mantissa, int exponent, int power) {
    uint64_t gap = powers_of_five[power]; /* between two doubles, in the product's units; odd, so never a tie */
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

static void drop_zeros(nkb_decimal *decimal, int count) {
    if (decimal->digits % power_of_ten(count) == 0) {
        decimal->digits /= power_of_ten(count);
        decimal->exponent += count;
    }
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
    /* Which count reads back is unpredictable, so trying both is faster than a branch for each. */
    int power = DBL_DIG - 1 - magnitude;
    bool needs_16 = !scale_and_round(mantissa, exponent, power).reads_back;
    bool needs_17 = !scale_and_round(mantissa, exponent, power + 1).reads_back;
    power += needs_16 * (1 + needs_17);
    *decimal = (nkb_decimal){scale_and_round(mantissa, exponent, power).digits, -power};
    if (decimal->digits % 10 == 0) {
        drop_zeros(decimal, 8);
        drop_zeros(decimal, 4);
        drop_zeros(decimal, 2);
        drop_zeros(decimal, 1);
    }
    return true;
}
