/* The acceleration that a player's keys give in one tick. The type and order of every operation is part of the result.
 * Where the game adds nothing these return -0, because adding -0 changes no number, not even -0. */
#ifndef NKB_STEERING_H
#define NKB_STEERING_H

#include "math/game_sine.h"
#include "nkb/movement.h"
#include "physics.h"

typedef struct nkb_push {
    double x, z;
} nkb_push;

typedef struct nkb_movement_input {
    float forward, strafe;
    float length; /* at least 1; 0 when no key is down */
    float sine, cosine;
} nkb_movement_input;

static inline bool nkb_is_in_range(int32_t value, int32_t min, int32_t max) {
    return value >= min && value <= max;
}

static inline bool nkb_step_is_valid(const nkb_controls *controls, const nkb_conditions *conditions) {
    return nkb_is_in_range(controls->forward, -1, 1) && nkb_is_in_range(controls->strafe, -1, 1) &&
           isfinite(controls->yaw) && conditions->slipperiness >= NKB_LEAST_SLIPPERINESS &&
           conditions->slipperiness <= 1 && nkb_is_in_range(conditions->speed, 0, NKB_MOST_EFFECT_LEVEL) &&
           nkb_is_in_range(conditions->slowness, 0, NKB_MOST_EFFECT_LEVEL) &&
           nkb_is_in_range(conditions->jump_boost, 0, NKB_MOST_EFFECT_LEVEL) && conditions->threshold > 0;
}

static inline bool nkb_can_sprint(const nkb_controls *controls) {
    return controls->forward > 0 && !controls->sneak;
}

static inline nkb_movement_input nkb_movement_input_of(const nkb_controls *controls) {
    float key = controls->sneak ? (float)NKB_SNEAK_FACTOR : 1;
    float forward = (float)controls->forward * key * (float)NKB_INPUT_FACTOR;
    float strafe = (float)controls->strafe * key * (float)NKB_INPUT_FACTOR;
    float square = strafe * strafe + forward * forward;
    if (square < 1e-4F) {
        return (nkb_movement_input){0};
    }
    float radians = nkb_game_radians(controls->yaw);
    return (nkb_movement_input){forward, strafe, square > 1 ? sqrtf(square) : 1, nkb_game_sine(radians),
                                nkb_game_cosine(radians)};
}

static inline nkb_push nkb_input_push(nkb_movement_input input, float acceleration) {
    if (input.length == 0) {
        return (nkb_push){-0.0, -0.0};
    }
    float scale = input.length > 1 ? acceleration / input.length : acceleration;
    float strafe = input.strafe * scale;
    float forward = input.forward * scale;
    return (nkb_push){strafe * input.cosine - forward * input.sine, forward * input.cosine + strafe * input.sine};
}

static inline float nkb_ground_drag(const nkb_conditions *conditions) {
    return conditions->slipperiness * NKB_AIR_DRAG;
}

static inline float nkb_ground_acceleration(const nkb_conditions *conditions, bool sprinting) {
    double speed = nkb_as_float(NKB_WALK_ACCELERATION) * (sprinting ? 1 + nkb_as_float(NKB_SPRINT_BONUS) : 1) *
                   (1 + nkb_as_float(NKB_SPEED_BONUS) * conditions->speed) *
                   (1 - nkb_as_float(NKB_SLOWNESS_PENALTY) * conditions->slowness);
    float drag = nkb_ground_drag(conditions);
    const float ordinary_drag_cubed = 0.16277136F;
    return (float)nkb_at_least(speed, 0) * (ordinary_drag_cubed / (drag * drag * drag));
}

/* `sprinting` is this tick's state in flight, and the previous tick's otherwise. */
static inline float nkb_air_acceleration(bool flying, bool sprinting) {
    if (flying) {
        return (float)NKB_FLIGHT_ACCELERATION * (sprinting ? 2.0F : 1.0F);
    }
    const double walking = nkb_as_float(NKB_AIR_ACCELERATION);
    return sprinting ? (float)(walking + walking * NKB_SPRINT_BONUS) : (float)walking;
}

static inline double nkb_jump_speed(const nkb_conditions *conditions) {
    return (double)0.42F + (double)((float)conditions->jump_boost * 0.1F);
}

/* The horizontal boost of a sprint-jump. */
static inline nkb_push nkb_leap(float yaw) {
    float radians = yaw * NKB_RADIANS_PER_DEGREE;
    return (nkb_push){-(nkb_game_sine(radians) * 0.2F), nkb_game_cosine(radians) * 0.2F};
}

static inline double nkb_flight_descend(const nkb_controls *controls) {
    return controls->flying && controls->sneak ? -nkb_as_float(NKB_FLIGHT_VERTICAL_ACCELERATION) : -0.0;
}

static inline double nkb_flight_ascend(const nkb_controls *controls) {
    return controls->flying && controls->jump ? nkb_as_float(NKB_FLIGHT_VERTICAL_ACCELERATION) : -0.0;
}

#endif
