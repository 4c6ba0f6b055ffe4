#include "duel_link.h"

#include <math.h>

#include "hit_scene.h"

/* Each way takes half the ping, give or take a fifth. One packet in a hundred is held up for as long again as the
 * ping. A draw depends only on the time of sending, so every method meets the same link. */
static double arrival(const duel_link *link, double sent, uint64_t way) {
    uint64_t random = link->seed * 1000003 + (uint64_t)(int64_t)sent * 2 + way;
    double at = sent + link->ping / 2 * scene_between(&random, 0.8, 1.2);
    at += scene_between(&random, 0, 1) < 0.01 ? link->ping : 0;
    double into_spike = fmod(at, 2000) - 1600;
    return link->trick == DUEL_SPIKES && into_spike > 0 ? at - into_spike + 400 : at;
}

double duel_reaches_client(const duel_link *link, double sent) {
    return arrival(link, sent, 0);
}

double duel_reaches_server(const duel_link *link, double sent) {
    return arrival(link, sent, 1) + (link->trick == DUEL_HELD_MOVES && fmod(sent, 6000) > 3000 ? 250 : 0);
}

double duel_round_trip(const duel_link *link, double sent) {
    double answered = duel_reaches_client(link, sent) + (link->trick == DUEL_LATE_REPLIES ? 300 : 0);
    return duel_reaches_server(link, answered) - sent;
}
