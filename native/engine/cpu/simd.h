/* Vectors of numbers for the *_simd.c files. The compiler gives them C's operators, and a comparison gives a mask.
 * The rest is in a header for each instruction set. */
#ifndef NKB_SIMD_H
#define NKB_SIMD_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(NKB_WIDE_LANES)
#define LANES 8
#elif defined(__x86_64__)
#define LANES 4
#else
#define LANES 2
#endif

typedef double doubles __attribute__((vector_size(LANES * sizeof(double))));
typedef int64_t masks __attribute__((vector_size(LANES * sizeof(int64_t))));
typedef uint64_t wide_bits __attribute__((vector_size(LANES * sizeof(uint64_t))));
typedef float floats __attribute__((vector_size(LANES * sizeof(float))));
typedef int32_t ints __attribute__((vector_size(LANES * sizeof(int32_t))));

/* Floats are half as wide, so two vectors of them fit one register. */
typedef float float_pairs __attribute__((vector_size(2 * sizeof(floats))));
typedef int32_t int_pairs __attribute__((vector_size(2 * sizeof(ints))));

#if LANES == 8
#include "simd_avx512.h"
#else

/* Only the sign of each lane counts. */
typedef masks truths;

static inline truths lanes_negative(masks value) {
    return value;
}

static inline truths lanes_less(doubles a, doubles b) {
    return a < b;
}

/* These two take only what a comparison gave. */

static inline masks lanes_masks_of(truths compared) {
    return compared;
}

static inline doubles lanes_zero_where(truths compared, doubles value) {
    return (doubles)((masks)value & ~compared);
}

#if LANES == 4
#include "simd_avx2.h"
#else
#include "simd_neon.h"
#endif

#endif

static inline doubles lanes_abs(doubles value) {
    return (doubles)((masks)value & INT64_MAX);
}

static inline doubles lanes_load(const double *source) {
    doubles value;
    memcpy(&value, source, sizeof value);
    return value;
}

static inline masks lanes_load_masks(const int64_t *source) {
    masks value;
    memcpy(&value, source, sizeof value);
    return value;
}

static inline void lanes_store_masks(int64_t *destination, masks value) {
    memcpy(destination, &value, sizeof value);
}

static inline floats lanes_load_floats(const float *source) {
    floats value;
    memcpy(&value, source, sizeof value);
    return value;
}

static inline ints lanes_load_ints(const int32_t *source) {
    ints value;
    memcpy(&value, source, sizeof value);
    return value;
}

static inline void lanes_store(double *destination, doubles value) {
    memcpy(destination, &value, sizeof value);
}

#endif
