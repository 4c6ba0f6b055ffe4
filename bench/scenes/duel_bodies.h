/* A victim in a simulated duel, as their client and as the server move them: up and along z, over a floor at 0. This
 * shares no code with the engine's prediction. */
#ifndef DUEL_BODIES_H
#define DUEL_BODIES_H

#include <stdbool.h>

typedef struct duel_body {
    double y, z, vy, vz;
    bool on_ground;
} duel_body;

typedef struct duel_keys {
    bool forward, sprint, jump; /* forward is towards the attacker, along -z */
} duel_keys;

duel_body duel_standing(void);

void duel_step_client(duel_body *client, int *jump_timer, duel_keys keys, bool is_modern);

/* The server's own physics, which keep the velocity and the ground contact but not the position. */
void duel_step_server(duel_body *copy, bool is_modern);

/* A move packet. */
void duel_follow_client(duel_body *copy, const duel_body *reported, bool is_sprinting);

#endif
