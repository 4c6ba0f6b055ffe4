#include "duel_bodies.h"

#include <math.h>

#define JUMP 0.42F
#define LEAP 0.2

duel_body duel_standing(void) {
    return (duel_body){.vy = -0.08 * 0.98F, .on_ground = true};
}

static void stop_if_slow(duel_body *body, bool is_modern) {
    double least = is_modern ? 0.003 : 0.005;
    body->vy = fabs(body->vy) < least ? 0 : body->vy;
    body->vz = fabs(body->vz) < least ? 0 : body->vz;
}

static void travel(duel_body *body) {
    body->z += body->vz;
    body->vz *= body->on_ground ? 0.546 : 0.91;
    body->on_ground = body->y + body->vy < 0;
    body->y = body->on_ground ? 0 : body->y + body->vy;
    body->vy = ((body->on_ground ? 0 : body->vy) - 0.08) * 0.98F;
}

void duel_step_client(duel_body *client, int *jump_timer, duel_keys keys, bool is_modern) {
    stop_if_slow(client, is_modern);
    *jump_timer = keys.jump && *jump_timer > 0 ? *jump_timer - 1 : 0;
    if (keys.jump && client->on_ground && *jump_timer == 0) {
        *jump_timer = 10;
        client->vy = JUMP;
        client->vz -= keys.sprint ? LEAP : 0;
    }
    if (keys.forward) {
        client->vz -= (client->on_ground ? 0.098 : 0.0196) * (keys.sprint ? 1.3 : 1);
    }
    travel(client);
}

void duel_step_server(duel_body *copy, bool is_modern) {
    duel_body moved = *copy;
    stop_if_slow(&moved, is_modern);
    travel(&moved);
    *copy = (duel_body){copy->y, copy->z, moved.vy, moved.vz, moved.on_ground};
}

void duel_follow_client(duel_body *copy, const duel_body *reported, bool is_sprinting) {
    if (copy->on_ground && !reported->on_ground && reported->y > copy->y) {
        copy->vy = JUMP;
        copy->vz -= is_sprinting ? LEAP : 0;
    }
    *copy = (duel_body){reported->y, reported->z, copy->vy, copy->vz, reported->on_ground};
}
