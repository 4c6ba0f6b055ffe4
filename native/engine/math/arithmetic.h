/* Small operations whose C forms differ from Java's, or between processors. */
#ifndef NKB_ARITHMETIC_H
#define NKB_ARITHMETIC_H

#include <stdint.h>

#include "nkb/vector.h"

/* A call on a hit's way passes vectors through memory, which costs more than the arithmetic. */
#define NKB_INLINE static inline __attribute__((always_inline))

#define NKB_PI 3.141592653589793

/* fmin and fmax leave the choice between 0 and -0 open. */
static inline double nkb_at_most(double value, double limit) {
    return value > limit ? limit : value;
}

static inline double nkb_at_least(double value, double limit) {
    return value < limit ? limit : value;
}

/* Java's cast: C's is undefined out of range. */
static inline int32_t nkb_java_int(float value) {
    const float bound = 2147483648.0F;
    if (__builtin_expect(__builtin_fabsf(value) < bound, 1)) {
        return (int32_t)value;
    }
    if (value > 0) {
        return INT32_MAX;
    }
    return value < 0 ? INT32_MIN : 0;
}

static inline double nkb_within_packet(double velocity) {
    return nkb_at_most(nkb_at_least(velocity, -NKB_PACKET_LIMIT), NKB_PACKET_LIMIT);
}

#endif
