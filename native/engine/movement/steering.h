/* What the keys come to in a tick. As in a hit, the type and order of every operation is part of the result.
 * Where the game adds nothing these give -0, which changes no number, not even 0. */
#ifndef NKB_STEERING_H
#define NKB_STEERING_H

#include "math/game_sine.h"
#include "nkb/movement.h"
#include "physics.h"

#define NKB_FLIGHT_LIFT (0.05F * 3.0F)

typedef struct nkb_push {
    double x, z;
} nkb_push;

typedef struct nkb_steering {
    float forward, strafe;
    float length; /* at least 1; 0 when no key is down */
    float sine, cosine;
} nkb_steering;

NKB_INLINE bool nkb_is_within(int32_t value, int32_t least, int32_t most) {
    return value >= least && value <= most;
}

NKB_INLINE bool nkb_step_is_valid(const nkb_controls *controls, const nkb_conditions *conditions) {
    return nkb_is_within(controls->forward, -1, 1) && nkb_is_within(controls->strafe, -1, 1) &&
           isfinite(controls->yaw) && conditions->slipperiness >= NKB_LEAST_SLIPPERINESS &&
           conditions->slipperiness <= 1 && nkb_is_within(conditions->speed, 0, NKB_MOST_EFFECT_LEVEL) &&
           nkb_is_within(conditions->slowness, 0, NKB_MOST_EFFECT_LEVEL) &&
           nkb_is_within(conditions->jump_boost, 0, NKB_MOST_EFFECT_LEVEL) && conditions->threshold > 0;
}

NKB_INLINE bool nkb_can_sprint(const nkb_controls *controls) {
    return controls->forward > 0 && !controls->sneak;
}

NKB_INLINE nkb_steering nkb_steering_of(const nkb_controls *controls) {
    float key = controls->sneak ? 0.3F : 1;
    float forward = (float)controls->forward * key * 0.98F;
    float strafe = (float)controls->strafe * key * 0.98F;
    float square = strafe * strafe + forward * forward;
    if (square < 1e-4F) {
        return (nkb_steering){0};
    }
    float radians = nkb_game_radians(controls->yaw);
    return (nkb_steering){forward, strafe, square > 1 ? sqrtf(square) : 1, nkb_game_sine(radians),
                          nkb_game_cosine(radians)};
}

NKB_INLINE nkb_push nkb_steer(nkb_steering steering, float acceleration) {
    if (steering.length == 0) {
        return (nkb_push){-0.0, -0.0};
    }
    float scale = steering.length > 1 ? acceleration / steering.length : acceleration;
    float strafe = steering.strafe * scale;
    float forward = steering.forward * scale;
    return (nkb_push){strafe * steering.cosine - forward * steering.sine,
                      forward * steering.cosine + strafe * steering.sine};
}

NKB_INLINE float nkb_ground_drag(const nkb_conditions *conditions) {
    return conditions->slipperiness * NKB_AIR_DRAG;
}

NKB_INLINE float nkb_ground_acceleration(const nkb_conditions *conditions, bool sprinting) {
    double speed = (double)0.1F * (sprinting ? 1 + (double)0.3F : 1) * (1 + (double)0.2F * conditions->speed) *
                   (1 - (double)0.15F * conditions->slowness);
    float drag = nkb_ground_drag(conditions);
    return (float)nkb_at_least(speed, 0) * (0.16277136F / (drag * drag * drag));
}

/* Flight counts this tick's sprinting, and a fall the last tick's. */
NKB_INLINE float nkb_air_acceleration(bool flying, bool sprinting) {
    if (flying) {
        return sprinting ? 0.05F * 2 : 0.05F;
    }
    return sprinting ? (float)((double)0.02F + (double)0.02F * 0.3) : 0.02F;
}

NKB_INLINE double nkb_jump_speed(const nkb_conditions *conditions) {
    return (double)0.42F + (double)((float)conditions->jump_boost * 0.1F);
}

/* A sprint-jump's. The game converts this angle differently from the one that it steers by. */
NKB_INLINE nkb_push nkb_leap(float yaw) {
    float radians = yaw * 0.017453292F;
    return (nkb_push){-(nkb_game_sine(radians) * 0.2F), nkb_game_cosine(radians) * 0.2F};
}

NKB_INLINE double nkb_flight_sink(const nkb_controls *controls) {
    return controls->flying && controls->sneak ? -(double)NKB_FLIGHT_LIFT : -0.0;
}

NKB_INLINE double nkb_flight_rise(const nkb_controls *controls) {
    return controls->flying && controls->jump ? (double)NKB_FLIGHT_LIFT : -0.0;
}

#endif
