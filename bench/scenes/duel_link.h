/* A player's connection in a simulated duel. Times are in milliseconds. */
#ifndef DUEL_LINK_H
#define DUEL_LINK_H

#include <stdint.h>

typedef enum duel_trick {
    DUEL_HONEST,
    DUEL_LATE_REPLIES, /* answers keep-alives and pings 300 ms late */
    DUEL_SPIKES,       /* stops all traffic for 400 ms in every two seconds */
    DUEL_HELD_MOVES,   /* sends everything 250 ms late, in every other stretch of three seconds */
    DUEL_TRICK_COUNT,
} duel_trick;

typedef struct duel_link {
    double ping;
    duel_trick trick;
    uint64_t seed;
} duel_link;

/* When what is sent at a time arrives. The caller keeps packets in order. */
double duel_reaches_client(const duel_link *link, double sent);
double duel_reaches_server(const duel_link *link, double sent);

/* Of a keep-alive or a ping. */
double duel_round_trip(const duel_link *link, double sent);

#endif
