/* Sine and cosine to about one unit in the last place. C libraries differ in that last place; this does not. */
#ifndef NKB_SINE_H
#define NKB_SINE_H

#include <math.h>
#include <stdint.h>

#include "arithmetic.h"

/* Adding and then subtracting this rounds to a whole number, which the sum holds in its low bits. */
#define NKB_ROUNDING_BIAS 0x1.8p52

/* A quarter turn in three parts. The first two have 33 bits, so their products with a count below 2^20 are exact. */
#define NKB_QUARTER_HIGH 0x1.921fb544p0
#define NKB_QUARTER_MIDDLE 0x1.0b4611a6p-34
#define NKB_QUARTER_LOW 0x1.3198a2e037073p-69
#define NKB_LARGE_RADIANS 1e6

/* Macros, so that the scalar and SIMD code do the same operations. */
#define NKB_REDUCE_ANGLE(x, n) ((x) - (n)*NKB_QUARTER_HIGH - (n)*NKB_QUARTER_MIDDLE - (n)*NKB_QUARTER_LOW)
#define NKB_CUBIC(s, a, b, c, d) (((a) + (s) * (b)) + ((s) * (s)) * ((c) + (s) * (d)))
#define NKB_FOURTH(s) (((s) * (s)) * ((s) * (s)))

/* Taylor series for |x| up to an eighth of a turn, with s = x * x. */
#define NKB_SINE_SERIES(x, s)                                                                                          \
    ((x) + (x) * (s) *                                                                                                 \
               (NKB_CUBIC(s, -1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880) +                                         \
                NKB_FOURTH(s) *                                                                                        \
                    NKB_CUBIC(s, -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000)))
#define NKB_COSINE_SERIES(s)                                                                                           \
    (1.0 +                                                                                                             \
     (s) * (NKB_CUBIC(s, -1.0 / 2, 1.0 / 24, -1.0 / 720, 1.0 / 40320) +                                                \
            NKB_FOURTH(s) * NKB_CUBIC(s, -1.0 / 3628800, 1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000)))

typedef struct nkb_rotation {
    double sine, cosine;
} nkb_rotation;

/* fmod is exact, but 2 pi as a double is slightly too small. The second term corrects for that. */
static inline double nkb_reduce_large_angle(double radians) {
    const double turn = 2 * NKB_PI;
    const double shortfall = 0x1.1a62633145c07p-52;
    double rest = fmod(radians, turn);
    return rest - fmod((radians - rest) / turn * shortfall, turn);
}

/* The angle must be finite. */
static inline nkb_rotation nkb_rotation_of(double radians) {
    if (fabs(radians) > NKB_LARGE_RADIANS) {
        radians = nkb_reduce_large_angle(radians);
    }
    double quarters = (radians * (2 / NKB_PI) + NKB_ROUNDING_BIAS) - NKB_ROUNDING_BIAS;
    double rest = NKB_REDUCE_ANGLE(radians, quarters);
    double square = rest * rest;
    double sine = NKB_SINE_SERIES(rest, square);
    double cosine = NKB_COSINE_SERIES(square);
    /* A look-up, because the quadrant of a yaw defeats branch prediction. */
    const double by_quadrant[] = {sine, cosine, -sine, -cosine, sine};
    uint32_t quadrant = (uint32_t)(int32_t)quarters & 3;
    return (nkb_rotation){by_quadrant[quadrant], by_quadrant[quadrant + 1]};
}

#endif
