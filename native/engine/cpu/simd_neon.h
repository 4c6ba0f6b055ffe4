/* For simd.h. */
#include <arm_neon.h>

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

static inline doubles lanes_choose(truths sign, doubles where_set, doubles elsewhere) {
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

static inline bool lanes_any(truths sign) {
    return (sign[0] | sign[1]) < 0;
}

static inline bool lanes_all(truths mask) {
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
