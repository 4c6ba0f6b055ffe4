/* For simd.h: only what movement needs. */
#include <immintrin.h>

typedef __mmask8 truths;

static inline truths lanes_negative(masks value) {
    return _mm512_movepi64_mask((__m512i)value);
}

static inline truths lanes_less(doubles a, doubles b) {
    return _mm512_cmp_pd_mask(a, b, _CMP_LT_OQ);
}

static inline masks lanes_masks_of(truths compared) {
    return (masks)_mm512_movm_epi64(compared);
}

static inline doubles lanes_of(double value) {
    return _mm512_set1_pd(value);
}

static inline doubles lanes_choose(truths which, doubles where_set, doubles elsewhere) {
    return _mm512_mask_blend_pd(which, elsewhere, where_set);
}

static inline doubles lanes_zero_where(truths compared, doubles value) {
    return lanes_choose(compared, lanes_of(0), value);
}

static inline doubles lanes_at_least(doubles value, double limit) {
    return _mm512_max_pd(lanes_of(limit), value);
}

static inline doubles lanes_greater(doubles value, doubles unless_exceeded) {
    return _mm512_max_pd(value, unless_exceeded);
}

static inline bool lanes_any(truths which) {
    return which != 0;
}

static inline bool lanes_all(truths which) {
    return which == UINT8_MAX;
}
