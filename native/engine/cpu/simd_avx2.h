/* The AVX2 part of simd.h, which alone includes it. */
#include <immintrin.h>

static inline doubles simd_splat(double value) {
    return _mm256_set1_pd(value);
}

static inline doubles simd_sqrt(doubles value) {
    return _mm256_sqrt_pd(value);
}

static inline doubles simd_to_doubles(floats value) {
    return _mm256_cvtps_pd(value);
}

static inline floats simd_to_floats(doubles value) {
    return _mm256_cvtpd_ps(value);
}

static inline doubles simd_from_ints(ints value) {
    return _mm256_cvtepi32_pd((__m128i)value);
}

static inline doubles simd_select(masks mask, doubles where_set, doubles elsewhere) {
    return _mm256_blendv_pd(elsewhere, where_set, (doubles)mask);
}

/* Assembly, because GCC would first spread the sign into a mask, which the instruction does not need. */
static inline doubles simd_blend(predicates sign, doubles where_set, doubles elsewhere) {
    doubles selected;
    __asm__("vblendvpd %3, %2, %1, %0" : "=x"(selected) : "x"(elsewhere), "xm"(where_set), "x"(sign));
    return selected;
}

/* With this order of operands, equal values and NaN give `value`, as in arithmetic.h. */
static inline doubles simd_at_most(doubles value, double limit) {
    return _mm256_min_pd(simd_splat(limit), value);
}

static inline doubles simd_at_least(doubles value, double limit) {
    return _mm256_max_pd(simd_splat(limit), value);
}

static inline doubles simd_max(doubles value, doubles other) {
    return _mm256_max_pd(value, other);
}

static inline bool simd_any(predicates sign) {
    return _mm256_movemask_pd((doubles)sign) != 0;
}

static inline bool simd_all(predicates mask) {
    return _mm256_movemask_pd((doubles)mask) == (1 << SIMD_WIDTH) - 1;
}

static inline float_pairs simd_concat(floats first, floats second) {
    return _mm256_set_m128(second, first);
}

static inline floats simd_low_half(float_pairs pair) {
    return _mm256_castps256_ps128(pair);
}

static inline floats simd_high_half(float_pairs pair) {
    return _mm256_extractf128_ps(pair, 1);
}

static inline float_pairs simd_gather(const float *table, int_pairs slots) {
    return _mm256_i32gather_ps(table, (__m256i)slots, sizeof *table);
}

static inline void simd_store_shorts(int16_t *destination, doubles value) {
    __m128i whole = _mm256_cvttpd_epi32(value);
    __m128i packed = _mm_packs_epi32(whole, whole);
    memcpy(destination, &packed, SIMD_WIDTH * sizeof *destination);
}
