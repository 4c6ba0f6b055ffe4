/* SIMD types and operations for the *_simd.c files. The types have C's operators, and a comparison gives a mask: all
 * bits set or all clear in each lane. What needs an intrinsic is in a header for each instruction set. */
#ifndef NKB_SIMD_H
#define NKB_SIMD_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(NKB_SIMD_AVX512)
#define SIMD_WIDTH 8
#elif defined(__x86_64__)
#define SIMD_WIDTH 4
#else
#define SIMD_WIDTH 2
#endif

typedef double doubles __attribute__((vector_size(SIMD_WIDTH * sizeof(double))));
typedef int64_t masks __attribute__((vector_size(SIMD_WIDTH * sizeof(int64_t))));
typedef uint64_t bitsets __attribute__((vector_size(SIMD_WIDTH * sizeof(uint64_t))));
typedef float floats __attribute__((vector_size(SIMD_WIDTH * sizeof(float))));
typedef int32_t ints __attribute__((vector_size(SIMD_WIDTH * sizeof(int32_t))));

/* Floats are half as wide, so two vectors of them fit one register. */
typedef float float_pairs __attribute__((vector_size(2 * sizeof(floats))));
typedef int32_t int_pairs __attribute__((vector_size(2 * sizeof(ints))));

#if SIMD_WIDTH == 8
#include "simd_avx512.h"
#else

/* True in each lane whose sign bit is set. AVX-512 has mask registers for this. */
typedef masks predicates;

static inline predicates simd_is_negative(masks value) {
    return value;
}

static inline predicates simd_less(doubles a, doubles b) {
    return a < b;
}

/* These two need full masks, such as a comparison gives. */

static inline masks simd_masks_of(predicates compared) {
    return compared;
}

static inline doubles simd_zero_where(predicates compared, doubles value) {
    return (doubles)((masks)value & ~compared);
}

#if SIMD_WIDTH == 4
#include "simd_avx2.h"
#else
#include "simd_neon.h"
#endif

#endif

static inline doubles simd_abs(doubles value) {
    return (doubles)((masks)value & INT64_MAX);
}

static inline doubles simd_load(const double *source) {
    doubles value;
    memcpy(&value, source, sizeof value);
    return value;
}

static inline masks simd_load_masks(const int64_t *source) {
    masks value;
    memcpy(&value, source, sizeof value);
    return value;
}

static inline void simd_store_masks(int64_t *destination, masks value) {
    memcpy(destination, &value, sizeof value);
}

static inline floats simd_load_floats(const float *source) {
    floats value;
    memcpy(&value, source, sizeof value);
    return value;
}

static inline ints simd_load_ints(const int32_t *source) {
    ints value;
    memcpy(&value, source, sizeof value);
    return value;
}

static inline void simd_store(double *destination, doubles value) {
    memcpy(destination, &value, sizeof value);
}

#endif
