/* The NEON part of simd.h, which alone includes it. */
#include <arm_neon.h>

static inline doubles simd_splat(double value) {
    return vdupq_n_f64(value);
}

static inline doubles simd_sqrt(doubles value) {
    return vsqrtq_f64(value);
}

static inline doubles simd_to_doubles(floats value) {
    return vcvt_f64_f32(value);
}

static inline floats simd_to_floats(doubles value) {
    return vcvt_f32_f64(value);
}

static inline doubles simd_from_ints(ints value) {
    return vcvtq_f64_s64(vmovl_s32(value));
}

static inline doubles simd_select(masks mask, doubles where_set, doubles elsewhere) {
    return vbslq_f64((uint64x2_t)mask, where_set, elsewhere);
}

static inline doubles simd_blend(predicates sign, doubles where_set, doubles elsewhere) {
    return simd_select(sign < 0, where_set, elsewhere);
}

/* NEON's own minimum and maximum put -0 below 0, which arithmetic.h does not. */
static inline doubles simd_at_most(doubles value, double limit) {
    return simd_select(value > limit, simd_splat(limit), value);
}

static inline doubles simd_at_least(doubles value, double limit) {
    return simd_select(value < limit, simd_splat(limit), value);
}

static inline doubles simd_max(doubles value, doubles other) {
    return simd_select(value > other, value, other);
}

static inline bool simd_any(predicates sign) {
    return (sign[0] | sign[1]) < 0;
}

static inline bool simd_all(predicates mask) {
    return vminvq_u32((uint32x4_t)mask) != 0;
}

static inline float_pairs simd_concat(floats first, floats second) {
    return vcombine_f32(first, second);
}

static inline floats simd_low_half(float_pairs pair) {
    return vget_low_f32(pair);
}

static inline floats simd_high_half(float_pairs pair) {
    return vget_high_f32(pair);
}

static inline float_pairs simd_gather(const float *table, int_pairs slots) {
    return (float_pairs){table[slots[0]], table[slots[1]], table[slots[2]], table[slots[3]]};
}

static inline void simd_store_shorts(int16_t *destination, doubles value) {
    int64x2_t whole = vcvtq_s64_f64(value);
    destination[0] = (int16_t)whole[0];
    destination[1] = (int16_t)whole[1];
}
