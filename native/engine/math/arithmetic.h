/* Small operations whose C forms differ from Java's, or between processors. */
#ifndef NKB_ARITHMETIC_H
#define NKB_ARITHMETIC_H

#include <stdint.h>

#include "nkb/vector.h"

#define NKB_PI 3.141592653589793

/* Not fmin and fmax, which may return either of 0 and -0. */
static inline double nkb_at_most(double value, double limit) {
    return value > limit ? limit : value;
}

static inline double nkb_at_least(double value, double limit) {
    return value < limit ? limit : value;
}

static inline double nkb_clamp(double value, double min, double max) {
    return nkb_at_most(nkb_at_least(value, min), max);
}

/* A number that the game holds in a float. */
static inline double nkb_as_float(double value) {
    return (float)value;
}

/* Java's cast: C's is undefined out of range. */
static inline int32_t nkb_java_int(float value) {
    const float bound = 2147483648.0F;
    if (value > -bound && value < bound) {
        return (int32_t)value;
    }
    if (value > 0) {
        return INT32_MAX;
    }
    return value < 0 ? INT32_MIN : 0;
}

static inline double nkb_clamp_to_packet_axis(double velocity) {
    return nkb_clamp(velocity, -NKB_PACKET_LIMIT, NKB_PACKET_LIMIT);
}

#endif
