/* 10^n is 5^n * 2^n. The power of five fits 64 bits, and the power of two only moves the binary point. */
#include "decimal.h"

#include <float.h>
#include <math.h>

__extension__ typedef unsigned __int128 uint128;

enum {
    MAX_POWER = 27,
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

bool nkb_decimal_to_double(nkb_decimal decimal, double *value) {
    if (decimal.exponent > 0 || decimal.exponent < -MAX_POWER) {
        return false;
    }
    int power = -decimal.exponent;
    uint64_t divisor = powers_of_five[power];
    if (decimal.digits == 0 || (decimal.digits >> DBL_MANT_DIG == 0 && power <= MAX_EXACT_POWER)) {
        /* Both sides are exact, so the division rounds once. */
        *value = (double)decimal.digits / ((double)divisor * (double)(1 << power));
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

/* mantissa * 2^exponent * 10^power to the nearest whole number, and a tie to the even one. */
static uint64_t scale_and_round(uint64_t mantissa, int exponent, int power) {
    uint128 product = (uint128)mantissa * powers_of_five[power];
    int shift = -exponent - power;
    uint128 below_half = ((uint128)1 << (shift - 1)) - 1;
    return (uint64_t)((product + below_half + (product >> shift & 1)) >> shift);
}

bool nkb_decimal_from_double(double value, nkb_decimal *decimal) {
    const double log10_of_2 = 0.30102999566398120;
    if (!(value >= 1e-4 && value < 1e14)) {
        return false;
    }
    int exponent = 0;
    uint64_t mantissa = (uint64_t)(frexp(value, &exponent) * 0x1p53);
    /* The first digit's power of ten is this, or one more. */
    int magnitude = (int)floor((exponent - 1) * log10_of_2);
    exponent -= DBL_MANT_DIG;
    magnitude += scale_and_round(mantissa, exponent, DBL_DECIMAL_DIG - 1 - magnitude) >= power_of_ten(DBL_DECIMAL_DIG);
    for (int count = DBL_DIG; count <= DBL_DECIMAL_DIG; count++) {
        int power = count - 1 - magnitude;
        *decimal = (nkb_decimal){scale_and_round(mantissa, exponent, power), -power};
        double read_back = 0;
        if (count == DBL_DECIMAL_DIG || (nkb_decimal_to_double(*decimal, &read_back) && read_back == value)) {
            break;
        }
    }
    for (; decimal->digits % 10 == 0; decimal->digits /= 10) {
        decimal->exponent++;
    }
    return true;
}
