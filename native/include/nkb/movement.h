/* One tick of the 1.8.9 client, bit for bit, over an endless floor at y = 0. docs/physics.md says where the model
 * stops. No call here allocates or keeps state. */
#ifndef NKB_MOVEMENT_H
#define NKB_MOVEMENT_H

#include <stdbool.h>
#include <stdint.h>

#include "nkb/status.h"
#include "nkb/vector.h"

/* Slipperiness. */
#define NKB_ORDINARY_FLOOR 0.6F
#define NKB_SLIME 0.8F
#define NKB_ICE 0.98F
#define NKB_BLUE_ICE 0.989F
#define NKB_LEAST_SLIPPERINESS 0.1F

/* An axis slower than this stops at the start of a tick. */
#define NKB_THRESHOLD_1_8 0.005
#define NKB_THRESHOLD_1_9 0.003

enum {
    NKB_MOST_EFFECT_LEVEL = 256,
    NKB_MOST_ATTACKS = 1000
};

/* Start from nkb_body_at. */
typedef struct nkb_body {
    double west, east, north, south; /* the game moves the edges of a player's box, each with its own rounding */
    double y;
    nkb_vector velocity; /* after drag: not the distance that the last tick moved */
    int32_t jump_timer;
    bool on_ground, sprinting;
} nkb_body;

/* What the player does. Zero is a player who does nothing. */
typedef struct nkb_controls {
    int32_t forward, strafe; /* -1, 0 or 1; left is positive */
    float yaw;
    bool sprint, sneak, jump; /* keys down */
    bool flying;
    bool holds_knockback_item;
} nkb_controls;

/* Start from nkb_conditions_default. */
typedef struct nkb_conditions {
    float slipperiness;                  /* NKB_LEAST_SLIPPERINESS to 1 */
    int32_t speed, slowness, jump_boost; /* effect levels, 0 for none */
    double threshold;
} nkb_conditions;

nkb_conditions nkb_conditions_default(void);

/* Standing still, where the position is on the floor. */
nkb_body nkb_body_at(nkb_vector position);
nkb_vector nkb_body_position(const nkb_body *body);

/* A velocity packet, which the client applies before its tick. */
void nkb_body_receive(nkb_body *body, nkb_packet packet);

/* `attacks` counts the player's own clicks on another player in this tick. NKB_INVALID, with the body unchanged, for
 * an input that is out of range. */
nkb_status nkb_body_step(nkb_body *body, const nkb_controls *controls, const nkb_conditions *conditions,
                         int32_t attacks);

#endif
