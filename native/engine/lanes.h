/* Vectors of numbers for the *_lanes.c files. The compiler gives them C's operators, and a comparison gives a mask.
 * The rest is here, once for each instruction set. */
#ifndef NKB_LANES_H
#define NKB_LANES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(__x86_64__)
#include <immintrin.h>
#define LANES 4
#else
#include <arm_neon.h>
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

#if defined(__x86_64__)

static inline doubles lanes_of(double value) {
    return _mm256_set1_pd(value);
}

static inline doubles lanes_sqrt(doubles value) {
    return _mm256_sqrt_pd(value);
}

static inline doubles lanes_widen(floats value) {
    return _mm256_cvtps_pd(value);
}

static inline floats lanes_narrow(doubles value) {
    return _mm256_cvtpd_ps(value);
}

static inline doubles lanes_from_ints(ints value) {
    return _mm256_cvtepi32_pd((__m128i)value);
}

static inline doubles lanes_select(masks mask, doubles where_set, doubles elsewhere) {
    return _mm256_blendv_pd(elsewhere, where_set, (doubles)mask);
}

/* Assembly, because GCC would first spread the sign into a mask, which the instruction does not need. */
static inline doubles lanes_select_by_sign(masks sign, doubles where_set, doubles elsewhere) {
    doubles selected;
    __asm__("vblendvpd %3, %2, %1, %0" : "=x"(selected) : "x"(elsewhere), "xm"(where_set), "x"(sign));
    return selected;
}

/* With this order of operands, equal values and NaN give `value`, as in arithmetic.h. */
static inline doubles lanes_at_most(doubles value, double limit) {
    return _mm256_min_pd(lanes_of(limit), value);
}

static inline doubles lanes_at_least(doubles value, double limit) {
    return _mm256_max_pd(lanes_of(limit), value);
}

static inline doubles lanes_greater(doubles value, doubles unless_exceeded) {
    return _mm256_max_pd(value, unless_exceeded);
}

static inline bool lanes_any_sign(masks sign) {
    return _mm256_movemask_pd((doubles)sign) != 0;
}

static inline bool lanes_all(masks mask) {
    return _mm256_movemask_pd((doubles)mask) == (1 << LANES) - 1;
}

static inline float_pairs lanes_pair(floats first, floats second) {
    return _mm256_set_m128(second, first);
}

static inline floats lanes_first(float_pairs pair) {
    return _mm256_castps256_ps128(pair);
}

static inline floats lanes_second(float_pairs pair) {
    return _mm256_extractf128_ps(pair, 1);
}

static inline float_pairs lanes_look_up(const float *table, int_pairs slots) {
    return _mm256_i32gather_ps(table, (__m256i)slots, sizeof *table);
}

static inline void lanes_store_shorts(int16_t *destination, doubles value) {
    __m128i whole = _mm256_cvttpd_epi32(value);
    __m128i packed = _mm_packs_epi32(whole, whole);
    memcpy(destination, &packed, LANES * sizeof *destination);
}

#else

static inline doubles lanes_of(double value) {
    return vdupq_n_f64(value);
}

static inline doubles lanes_sqrt(doubles value) {
    return vsqrtq_f64(value);
}

static inline doubles lanes_widen(floats value) {
    return vcvt_f64_f32(value);
}

static inline floats lanes_narrow(doubles value) {
    return vcvt_f32_f64(value);
}

static inline doubles lanes_from_ints(ints value) {
    return vcvtq_f64_s64(vmovl_s32(value));
}

static inline doubles lanes_select(masks mask, doubles where_set, doubles elsewhere) {
    return vbslq_f64((uint64x2_t)mask, where_set, elsewhere);
}

static inline doubles lanes_select_by_sign(masks sign, doubles where_set, doubles elsewhere) {
    return lanes_select(sign < 0, where_set, elsewhere);
}

/* NEON's own minimum and maximum put -0 below 0, which arithmetic.h does not. */
static inline doubles lanes_at_most(doubles value, double limit) {
    return lanes_select(value > limit, lanes_of(limit), value);
}

static inline doubles lanes_at_least(doubles value, double limit) {
    return lanes_select(value < limit, lanes_of(limit), value);
}

static inline doubles lanes_greater(doubles value, doubles unless_exceeded) {
    return lanes_select(value > unless_exceeded, value, unless_exceeded);
}

static inline bool lanes_any_sign(masks sign) {
    return (sign[0] | sign[1]) < 0;
}

static inline bool lanes_all(masks mask) {
    return vminvq_u32((uint32x4_t)mask) != 0;
}

static inline float_pairs lanes_pair(floats first, floats second) {
    return vcombine_f32(first, second);
}

static inline floats lanes_first(float_pairs pair) {
    return vget_low_f32(pair);
}

static inline floats lanes_second(float_pairs pair) {
    return vget_high_f32(pair);
}

static inline float_pairs lanes_look_up(const float *table, int_pairs slots) {
    return (float_pairs){table[slots[0]], table[slots[1]], table[slots[2]], table[slots[3]]};
}

static inline void lanes_store_shorts(int16_t *destination, doubles value) {
    int64x2_t whole = vcvtq_s64_f64(value);
    destination[0] = (int16_t)whole[0];
    destination[1] = (int16_t)whole[1];
}

#endif

static inline doubles lanes_abs(doubles value) {
    return (doubles)((masks)value & INT64_MAX);
}

static inline doubles lanes_load(const double *source) {
    doubles value;
    memcpy(&value, source, sizeof value);
    return value;
}

static inline doubles lanes_zero_where(masks mask, doubles value) {
    return (doubles)((masks)value & ~mask);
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
