/* The AVX-512 part of simd.h, which alone includes it. It has only what movement needs. */
#include <immintrin.h>

typedef __mmask8 predicates;

static inline predicates simd_is_negative(masks value) {
    return _mm512_movepi64_mask((__m512i)value);
}

static inline predicates simd_less(doubles a, doubles b) {
    return _mm512_cmp_pd_mask(a, b, _CMP_LT_OQ);
}

static inline masks simd_masks_of(predicates compared) {
    return (masks)_mm512_movm_epi64(compared);
}

static inline doubles simd_splat(double value) {
    return _mm512_set1_pd(value);
}

static inline doubles simd_blend(predicates which, doubles where_set, doubles elsewhere) {
    return _mm512_mask_blend_pd(which, elsewhere, where_set);
}

static inline doubles simd_zero_where(predicates compared, doubles value) {
    return simd_blend(compared, simd_splat(0), value);
}

static inline doubles simd_at_least(doubles value, double limit) {
    return _mm512_max_pd(simd_splat(limit), value);
}

static inline doubles simd_max(doubles value, doubles other) {
    return _mm512_max_pd(value, other);
}

static inline bool simd_any(predicates which) {
    return which != 0;
}

static inline bool simd_all(predicates which) {
    return which == UINT8_MAX;
}
