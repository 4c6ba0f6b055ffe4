/* The game's sine table: 65,536 floats for a full turn. Only a quarter is stored, to keep the jar small. */
#ifndef NKB_GAME_SINE_H
#define NKB_GAME_SINE_H

#include <stdint.h>

#include "arithmetic.h"

enum {
    NKB_QUARTER_STEPS = 16384,
    NKB_HALF_STEPS = 2 * NKB_QUARTER_STEPS,
    NKB_TURN_STEPS = 4 * NKB_QUARTER_STEPS,
    /* The one step that breaks the symmetry: the sine of pi as a double is not 0. Stored negated. */
    NKB_HALF_TURN_SLOT = NKB_QUARTER_STEPS + 1,
    NKB_SINE_SLOTS,
};

#define NKB_STEPS_PER_RADIAN 10430.378F
#define NKB_GAME_PI 3.1415927F
/* Rounds differently from nkb_game_radians. The game uses both. */
#define NKB_RADIANS_PER_DEGREE 0.017453292F

extern const float nkb_sine_slots[NKB_SINE_SLOTS];

static inline float nkb_sine_of_step(int32_t step) {
    static const float signs[] = {1, -1};
    int32_t in_turn = step & (NKB_TURN_STEPS - 1);
    int32_t slot = NKB_QUARTER_STEPS - __builtin_abs((step & (NKB_HALF_STEPS - 1)) - NKB_QUARTER_STEPS);
    if (in_turn == NKB_HALF_STEPS) {
        return -nkb_sine_slots[NKB_HALF_TURN_SLOT];
    }
    return nkb_sine_slots[slot] * signs[in_turn / NKB_HALF_STEPS];
}

static inline float nkb_game_radians(float degrees) {
    return degrees * NKB_GAME_PI / 180.0F;
}

static inline float nkb_game_sine(float radians) {
    return nkb_sine_of_step(nkb_java_int(radians * NKB_STEPS_PER_RADIAN));
}

static inline float nkb_game_cosine(float radians) {
    return nkb_sine_of_step(nkb_java_int(radians * NKB_STEPS_PER_RADIAN + (float)NKB_QUARTER_STEPS));
}

#endif
