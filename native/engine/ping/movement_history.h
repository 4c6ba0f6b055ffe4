/* What the forecast reads from a player's movement history, which ping.h calls a trail. */
#ifndef NKB_MOVEMENT_HISTORY_H
#define NKB_MOVEMENT_HISTORY_H

#include "nkb/movement.h"
#include "nkb/ping.h"

/* Wide, since a plugin may set a player's count of ticks to anything. */
static inline int64_t nkb_ticks_since(int32_t then, int32_t now) {
    return (int64_t)now - then;
}

/* 50 ms, unless the caller has noted another length. */
double nkb_server_tick_ms(const nkb_trail *history);

/* A client slows down with the server's tick rate, but never ticks more than 20 times a second. */
double nkb_client_tick_ms(const nkb_trail *history);

/* Turns the server's count of ticks into the client's, in which the history keeps all its times. */
int32_t nkb_client_tick(const nkb_trail *history, int32_t server_tick);

static inline nkb_vector nkb_as_received(const nkb_sent_push *push) {
    nkb_body body;
    nkb_body_receive(&body, nkb_packet_of(push->velocity));
    return body.velocity;
}

/* The least of the server's recent figures, in ms. 0 means that it has none. */
int32_t nkb_server_ping(const nkb_trail *history);

/* Accounts for a player who is not where their last noted move ended: a move too small to report, or a teleport. */
void nkb_history_catch_up(nkb_trail *history, nkb_vector position);

#endif
