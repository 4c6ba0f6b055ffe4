/* How the slide and click models set a victim up. */
#ifndef NKB_VICTIM_H
#define NKB_VICTIM_H

#include <math.h>

#include "nkb/slide.h"

static inline nkb_body nkb_victim_body(const nkb_victim *victim) {
    nkb_body body = nkb_body_at((nkb_vector){0, 0, 0});
    body.sprinting = victim->stance == NKB_SPRINTS;
    return body;
}

static inline nkb_controls nkb_victim_controls(const nkb_victim *victim, bool is_first_tick) {
    return (nkb_controls){.forward = victim->stance != NKB_IDLE,
                          .yaw = 180,
                          .sprint = victim->stance == NKB_SPRINTS,
                          .jump = victim->jumps && is_first_tick};
}

/* The packet, turned to point along +z. */
static inline void nkb_victim_receive(nkb_body *body, nkb_packet packet) {
    nkb_body_receive(body, packet);
    body->velocity = (nkb_vector){0, body->velocity.y,
                                  sqrt((double)packet.x * packet.x + (double)packet.z * packet.z) / NKB_PACKET_SCALE};
}

#endif
