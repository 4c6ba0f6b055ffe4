/* sine.h and game_sine.h on vectors, for angles within NKB_ORDINARY_DEGREES. */
#ifndef NKB_SINE_LANES_H
#define NKB_SINE_LANES_H

#include "game_sine.h"
#include "lanes.h"
#include "sine.h"

/* Within this, a table step fits 32 bits and no whole turns need taking off. */
#define NKB_ORDINARY_DEGREES 1e7

typedef struct rotations {
    doubles sine, cosine;
} rotations;

static inline doubles negated_where(masks mask, doubles value) {
    return (doubles)((masks)value ^ (mask & INT64_MIN));
}

static inline rotations rotations_of(doubles radians) {
    doubles rounded = radians * (2 / NKB_PI) + NKB_ROUNDER;
    doubles quarters = rounded - NKB_ROUNDER;
    doubles rest = NKB_LESS_QUARTERS(radians, quarters);
    doubles square = rest * rest;
    doubles sine = NKB_SINE_SERIES(rest, square);
    doubles cosine = NKB_COSINE_SERIES(square);
    masks is_odd = ((masks)rounded & 1) == 1;
    masks is_past_half = ((masks)rounded & 2) == 2;
    return (rotations){negated_where(is_past_half, lanes_select(is_odd, cosine, sine)),
                       negated_where(is_past_half ^ is_odd, lanes_select(is_odd, sine, cosine))};
}

static inline floats sines_of_steps(floats steps) {
    ints in_turn = __builtin_convertvector(steps, ints) & (NKB_TURN_STEPS - 1);
    ints from_peak = (in_turn & (NKB_HALF_STEPS - 1)) - NKB_QUARTER_STEPS;
    ints is_rising = from_peak < 0;
    ints slots = NKB_QUARTER_STEPS - ((from_peak ^ is_rising) - is_rising);
    slots |= (in_turn == NKB_HALF_STEPS) & NKB_HALF_TURN_SLOT;
    return (floats)((ints)lanes_look_up(nkb_sine_slots, slots) ^ ((in_turn >= NKB_HALF_STEPS) & INT32_MIN));
}

static inline floats game_radians(floats degrees) {
    return degrees * NKB_GAME_PI / 180.0F;
}

static inline floats game_sines(floats radians) {
    return sines_of_steps(radians * NKB_STEPS_PER_RADIAN);
}

static inline floats game_cosines(floats radians) {
    return sines_of_steps(radians * NKB_STEPS_PER_RADIAN + (float)NKB_QUARTER_STEPS);
}

#endif
