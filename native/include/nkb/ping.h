/* Ping compensation: what a server would know of a victim if their connection had no delay. docs/ping.md has the
 * method. The caller keeps a trail for each player. No call here allocates. */
#ifndef NKB_PING_H
#define NKB_PING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "nkb/hit.h"

enum {
    NKB_LONGEST_LAG = 8, /* ticks; less than the usual time between hits, so that one is not taken for the next */
    NKB_READINGS = 5,
    NKB_MOST_PUSHES = NKB_LONGEST_LAG + 2
};

typedef struct nkb_readings {
    int32_t values[NKB_READINGS]; /* newest first */
    int32_t count;
} nkb_readings;

/* A velocity packet. */
typedef struct nkb_sent_push {
    nkb_vector velocity;
    int32_t tick;
    bool is_kept; /* in the server's copy of the velocity, as all are but a player's melee */
} nkb_sent_push;

/* What a player's packets have shown. Start from zero, and change it only with the calls below. */
typedef struct nkb_trail {
    nkb_readings echoes;                   /* the ticks by which pushes showed late */
    nkb_readings pings;                    /* the server's own figure, in ticks */
    nkb_sent_push pushes[NKB_MOST_PUSHES]; /* that no move has shown yet, oldest first */
    int32_t push_count;

    nkb_vector position, step; /* after the last move, and how far that went */
    nkb_vector steering;       /* what the keys add in the air */
    int32_t move_tick;
    int32_t odd_moves; /* in a row, that gravity does not explain */

    int32_t launch_tick;        /* when the last push that showed was sent */
    int32_t moves_since_launch; /* 0 for no such push */
    bool is_in_flight;          /* all of those have followed gravity */

    bool has_kept;
    nkb_vector kept; /* the server's copy of a kept push, had it started with the client's */
} nkb_trail;

/* Ticks are the player's own count, in which a push sent with no delay shows in the next. */
void nkb_trail_note_push(nkb_trail *trail, nkb_sent_push push);

/* One move packet. The server may leave out those that move less than 1/16 block. */
void nkb_trail_note_move(nkb_trail *trail, nkb_vector from, nkb_vector to, int32_t tick);

/* The server's figure, every two seconds. It counts only until a push has shown. */
void nkb_trail_note_ping(nkb_trail *trail, int32_t milliseconds);

/* The smoothed round trip, in ticks. */
int32_t nkb_trail_lag(const nkb_trail *trail);

/* The victim as the server has them, just before a hit. */
typedef struct nkb_sighting {
    nkb_vector position, velocity;
    float yaw;
    int32_t tick;
    bool airborne, sprinting;
    bool is_modern; /* the server is 1.9 or later */
} nkb_sighting;

typedef struct nkb_box {
    nkb_vector low, high;
} nkb_box;

typedef struct nkb_terrain {
    const nkb_box *solids; /* collision shapes */
    size_t solid_count;
    const nkb_box *media; /* blocks in or on which a player moves otherwise: water, ladders, slime and so on */
    size_t medium_count;
} nkb_terrain;

typedef enum nkb_outlook {
    NKB_NOT_COMPENSATED,
    NKB_PREDICTED,
    NKB_UP_TO_DATE, /* there is no lag to make up */
    NKB_IN_MEDIUM,
    NKB_ODD_MOTION, /* as under Levitation, or on a boat */
} nkb_outlook;

typedef struct nkb_forecast {
    nkb_outlook outlook;
    int32_t lag, ticks; /* the smoothed round trip, and how far the prediction went */
    int32_t pushes;     /* that were on their way, and arrive within those ticks */
    bool is_measured;   /* the lag comes from pushes, not from the server's figure */

    /* Only for NKB_PREDICTED. */
    bool airborne;
    nkb_vector velocity; /* the server's copy */
    double rise;         /* above the sighting */
} nkb_forecast;

/* Holds all that a forecast can touch. False when it needs no terrain. `look_ahead` is a profile's. */
bool nkb_forecast_reach(int look_ahead, const nkb_trail *trail, const nkb_sighting *seen, nkb_box *reach);

nkb_forecast nkb_forecast_of(int look_ahead, const nkb_trail *trail, const nkb_sighting *seen,
                             const nkb_terrain *terrain);

/* The hit with the predicted velocity, footing and height; unchanged without a prediction. */
nkb_hit nkb_hit_as_forecast(const nkb_hit *hit, const nkb_forecast *forecast);

#endif
