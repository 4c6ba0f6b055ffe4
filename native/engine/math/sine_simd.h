/* The SIMD form of sine.h and game_sine.h, for angles within NKB_MAX_SIMD_DEGREES. */
#ifndef NKB_SINE_SIMD_H
#define NKB_SINE_SIMD_H

#include "cpu/simd.h"
#include "game_sine.h"
#include "sine.h"

/* Up to this angle, a table index fits 32 bits and nkb_reduce_large_angle is not needed. */
#define NKB_MAX_SIMD_DEGREES 1e7

typedef struct rotations {
    doubles sine, cosine;
} rotations;

static inline doubles negated_where(masks mask, doubles value) {
    return (doubles)((masks)value ^ (mask & INT64_MIN));
}

static inline rotations rotations_of(doubles radians) {
    doubles rounded = radians * (2 / NKB_PI) + NKB_ROUNDING_BIAS;
    doubles quarters = rounded - NKB_ROUNDING_BIAS;
    doubles rest = NKB_REDUCE_ANGLE(radians, quarters);
    doubles square = rest * rest;
    doubles sine = NKB_SINE_SERIES(rest, square);
    doubles cosine = NKB_COSINE_SERIES(square);
    masks is_odd = ((masks)rounded & 1) == 1;
    masks is_past_half = ((masks)rounded & 2) == 2;
    return (rotations){negated_where(is_past_half, simd_select(is_odd, cosine, sine)),
                       negated_where(is_past_half ^ is_odd, simd_select(is_odd, sine, cosine))};
}

static inline floats game_radians(floats degrees) {
    return degrees * NKB_GAME_PI / 180.0F;
}

/* The sines, then the cosines. */
static inline float_pairs game_rotations(floats radians) {
    floats steps = radians * NKB_STEPS_PER_RADIAN;
    int_pairs whole = __builtin_convertvector(simd_concat(steps, steps + (float)NKB_QUARTER_STEPS), int_pairs);
    int_pairs in_turn = whole & (NKB_TURN_STEPS - 1);
    int_pairs from_peak = (whole & (NKB_HALF_STEPS - 1)) - NKB_QUARTER_STEPS;
    int_pairs is_rising = from_peak < 0;
    int_pairs slots = NKB_QUARTER_STEPS - ((from_peak ^ is_rising) - is_rising);
    slots |= (in_turn == NKB_HALF_STEPS) & NKB_HALF_TURN_SLOT;
    return (float_pairs)((int_pairs)simd_gather(nkb_sine_slots, slots) ^ ((in_turn >= NKB_HALF_STEPS) & INT32_MIN));
}

#endif
