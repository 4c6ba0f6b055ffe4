#ifndef NKB_MOVEMENT_HISTORY_H
#define NKB_MOVEMENT_HISTORY_H

#include "nkb/movement.h"
#include "nkb/ping.h"

/* Wide, since a plugin may set a player's count of ticks to anything. */
static inline int64_t nkb_ticks_since(int32_t then, int32_t now) {
    return (int64_t)now - then;
}

static inline nkb_vector nkb_as_received(const nkb_sent_push *push) {
    nkb_body body;
    nkb_body_receive(&body, nkb_packet_of(push->velocity));
    return body.velocity;
}

/* A round trip of under a tick may delay no push at all, so the server's figure has a say here too. */
bool nkb_trail_has_lag(const nkb_trail *trail);

/* Accounts for a player who is not where their last noted move ended: a move too small to report, or a teleport. */
void nkb_trail_catch_up(nkb_trail *trail, nkb_vector position);

#endif
