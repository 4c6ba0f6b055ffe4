/* A player's movement, one tick at a time, with the same bits as the 1.8.9 client. The world is an endless floor at
 * y = 0, with no walls or liquids. docs/dev/physics.md has the model and its limits.
 *
 *     nkb_body body = nkb_body_at((nkb_vector){0, 0, 0});
 *     nkb_conditions conditions = nkb_conditions_default();
 *     nkb_controls idle = {0};
 *     nkb_body_receive(&body, (nkb_packet){0, 2886, 3200});
 *     for (int tick = 0; tick < 20; tick++) {
 *         nkb_body_step(&body, &idle, &conditions, 0);
 *     }
 *     printf("%f blocks\n", nkb_body_position(&body).z);
 *
 * No call here allocates. crowd.h steps many bodies at once, and slide.h measures a whole knockback. */
#ifndef NKB_MOVEMENT_H
#define NKB_MOVEMENT_H

#include <stdbool.h>
#include <stdint.h>

#include "nkb/status.h"
#include "nkb/vector.h"

/* The slipperiness of floors, and the lowest that nkb_conditions accepts. */
#define NKB_ORDINARY_FLOOR 0.6F
#define NKB_SLIME 0.8F
#define NKB_ICE 0.98F
#define NKB_BLUE_ICE 0.989F
#define NKB_LEAST_SLIPPERINESS 0.1F

/* The game sets an axis of the velocity to 0 at the start of a tick if it is slower than this, in blocks per tick:
 * up to 1.8, and from 1.9. */
#define NKB_THRESHOLD_1_8 0.005
#define NKB_THRESHOLD_1_9 0.003

enum {
    NKB_MOST_EFFECT_LEVEL = 256, /* the maximum level of a potion effect */
    NKB_MOST_ATTACKS = 1000      /* the maximum of attacks in one tick */
};

/* A player's state between two ticks. Start from nkb_body_at. It is plain data, which you may copy and change. */
typedef struct nkb_body {
    /* The bounding box's lowest and highest x, then z. The game moves each edge with its own rounding, so a centre
     * would not give the same bits. nkb_body_position gives the centre. */
    double west, east, north, south;
    double y;            /* of the feet; 0 or more */
    nkb_vector velocity; /* blocks per tick, after drag: not the distance that the last tick moved */
    int32_t jump_timer;  /* ticks until a held jump key jumps again, 0 to 10 */
    bool on_ground, sprinting;
} nkb_body;

/* What the player does in a tick. {0} is a player who does nothing. */
typedef struct nkb_controls {
    int32_t forward, strafe;   /* each -1, 0 or 1; W and A are positive */
    float yaw;                 /* degrees; must be finite */
    bool sprint, sneak, jump;  /* keys that are down; sprinting also needs `forward` at 1, and no sneaking */
    bool flying;               /* creative flight */
    bool holds_knockback_item; /* with Knockback, an attack slows the player even if they do not sprint */
} nkb_controls;

/* The floor and the player's potion effects. Start from nkb_conditions_default: {0} is not valid. */
typedef struct nkb_conditions {
    float slipperiness;                  /* NKB_LEAST_SLIPPERINESS to 1 */
    int32_t speed, slowness, jump_boost; /* levels up to NKB_MOST_EFFECT_LEVEL: 0 for none, 2 for Speed II */
    double threshold;                    /* above 0; usually NKB_THRESHOLD_1_8 or NKB_THRESHOLD_1_9 */
} nkb_conditions;

/* An ordinary floor, no effects, and the threshold of 1.8. */
nkb_conditions nkb_conditions_default(void);

/* A player at rest with their feet at `position`. They stand on the floor if y is 0, and otherwise start to fall. */
nkb_body nkb_body_at(nkb_vector position);

/* The centre of the feet. */
nkb_vector nkb_body_position(const nkb_body *body);

/* Replaces the velocity with a packet's, as the client does before its next tick. */
void nkb_body_receive(nkb_body *body, nkb_packet packet);

/* Moves the body by one tick. `attacks` counts the player's own clicks on another player in this tick, from 0 to
 * NKB_MOST_ATTACKS; a sprinting attacker slows down. Returns NKB_INVALID, with the body unchanged, if the controls,
 * the conditions or `attacks` are out of range. The body itself is not checked. */
nkb_status nkb_body_step(nkb_body *body, const nkb_controls *controls, const nkb_conditions *conditions,
                         int32_t attacks);

#endif
