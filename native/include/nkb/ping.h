/* Ping compensation: predicts what a server would know of a victim if their connection had no delay.
 *
 * Keep one nkb_trail (a movement history) for each player, and tell it of every move, every velocity packet and the
 * server's ping figure. Then, for a hit:
 *
 *   1. nkb_forecast_reach gives the box whose blocks you must read.
 *   2. nkb_forecast_of predicts the victim among those blocks.
 *   3. nkb_hit_as_forecast puts the prediction into the hit, for nkb_hit_compute.
 *
 * Positions are in blocks, at the player's feet, and velocities in blocks a tick. A `tick` that you pass is the
 * server's count for that player, such as the ticks that they have lived. Lengths of time that you get back are in the
 * client's ticks, which differ only at a tick rate above 20.
 *
 * The caller owns every struct. No call allocates or keeps a pointer, and no pointer may be NULL. A trail must not be
 * used by two threads at once. docs/dev/ping.md has the method. */
#ifndef NKB_PING_H
#define NKB_PING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "nkb/hit.h"

enum {
    /* The longest round trip that is measured, in ticks. It is less than the usual time between hits, so that one push
     * is not mistaken for the next. */
    NKB_LONGEST_LAG = 8,
    /* How many recent samples of the lag are kept. */
    NKB_READINGS = 5,
    /* How many velocity packets can be on their way at once. Older ones are forgotten. */
    NKB_MOST_PUSHES = NKB_LONGEST_LAG + 2
};

/* Recent samples of one figure. Only nkb_trail uses it. */
typedef struct nkb_readings {
    int32_t values[NKB_READINGS]; /* newest first */
    int32_t count;
} nkb_readings;

/* A velocity packet that the server has sent to the player. */
typedef struct nkb_sent_push {
    nkb_vector velocity;
    int32_t tick; /* when it was sent; with no ping, a move shows it in the next tick */
    bool is_kept; /* the server's own copy of the velocity has it too, as for all but a player's melee hit */
} nkb_sent_push;

/* One player's movement history. Start from {0}, and change it only with the nkb_trail_note_* calls. Its members are
 * the engine's own. */
typedef struct nkb_trail {
    nkb_readings echoes;                   /* ticks from a push to the move that showed it, less one */
    nkb_readings pings;                    /* the server's own figure, in ms */
    nkb_sent_push pushes[NKB_MOST_PUSHES]; /* that no move has shown yet, oldest first */
    int32_t push_count;

    nkb_vector position, step; /* after the last move, and how far that went */
    nkb_vector steering;       /* what the player's keys add to their velocity in a tick in the air */
    int32_t move_tick;         /* of the last move */
    int32_t odd_moves;         /* how many in a row gravity does not explain */

    int32_t launch_tick;        /* when the last push that showed was sent */
    int32_t moves_since_launch; /* 0 for no such push */
    bool is_in_flight;          /* all of those moves have followed gravity */

    bool has_kept;
    nkb_vector kept; /* the server's copy of a kept push, had it started with the client's */

    bool holds_jump;       /* they jumped again as soon as they last landed */
    int32_t jump_wait;     /* ticks until a held key can jump again */
    double server_tick_ms; /* 0 for the usual 50 */
} nkb_trail;

/* Call it for every velocity packet, whoever sent it. One that is not finite is ignored. */
void nkb_trail_note_push(nkb_trail *history, nkb_sent_push push);

/* Call it for each move packet. Moves of less than 1/16 block may be left out, as Bukkit does. If `from` is further
 * than that from the last `to`, the player has teleported. A move that is not finite is ignored. */
void nkb_trail_note_move(nkb_trail *history, nkb_vector from, nkb_vector to, int32_t tick);

/* Call it about every two seconds with the server's ping figure, or 0 if it has none. That figure gives the lag only
 * until a move has shown a push. */
void nkb_trail_note_ping(nkb_trail *history, int32_t milliseconds);

/* Gives the length of the server's tick, which is 50 ms unless /tick has changed it. It is 0.1 to 1000, and any other
 * value is ignored. A new length makes the trail forget its moves and pushes. */
void nkb_trail_note_tick_length(nkb_trail *history, double milliseconds);

/* The player's smoothed round trip: 0 to NKB_LONGEST_LAG ticks. */
int32_t nkb_trail_lag(const nkb_trail *history);

/* The victim's state as the server has it, just before a hit. */
typedef struct nkb_sighting {
    nkb_vector position, velocity;
    float yaw; /* degrees */
    int32_t tick;
    bool airborne, sprinting;
    bool is_modern; /* the server is 1.9 or later */
} nkb_sighting;

/* A box along the world's axes. No coordinate of `low` is greater than that of `high`. */
typedef struct nkb_box {
    nkb_vector low, high;
} nkb_box;

/* The blocks around a victim, in any order. An array may be NULL if its count is 0. */
typedef struct nkb_terrain {
    const nkb_box *solids; /* collision shapes */
    size_t solid_count;
    const nkb_box *media; /* special blocks, in or on which a player moves differently: water, ladders, slime... */
    size_t medium_count;
} nkb_terrain;

/* A forecast's status. Only NKB_PREDICTED changes a hit. */
typedef enum nkb_outlook {
    NKB_NOT_COMPENSATED, /* compensation is off, or the victim's state is not finite */
    NKB_PREDICTED,
    NKB_UP_TO_DATE, /* there is no lag to make up, or `look_ahead` is less than one of the client's ticks */
    NKB_IN_MEDIUM,  /* the victim's path touches a special block */
    NKB_ODD_MOTION, /* they neither stand on a block nor fall, as under Levitation or on a boat */
} nkb_outlook;

typedef struct nkb_forecast {
    nkb_outlook outlook;
    int32_t lag, ticks; /* the smoothed round trip, and how far the prediction went */
    int32_t pushes;     /* that were on their way, and arrive within those ticks */
    bool is_measured;   /* the lag comes from pushes, not from the server's figure */

    /* These three are set only for NKB_PREDICTED. */
    bool airborne;
    nkb_vector velocity; /* the server's copy, which the knockback formula reads */
    double rise;         /* blocks above where the server has the victim; negative for below */

    double tick_ms; /* the length of the ticks that `lag` and `ticks` count */
} nkb_forecast;

/* Writes a box around every block that can change the forecast. Returns false, and writes nothing, when no block can:
 * pass an empty terrain then. `look_ahead` is nkb_profile.look_ahead: the furthest to predict, in units of 50 ms. */
bool nkb_forecast_reach(int look_ahead, const nkb_trail *history, const nkb_sighting *victim, nkb_box *reach);

/* Predicts the victim. Pass what you passed to nkb_forecast_reach, and the blocks that touch its box. */
nkb_forecast nkb_forecast_of(int look_ahead, const nkb_trail *history, const nkb_sighting *victim,
                             const nkb_terrain *terrain);

/* A copy of the hit with the predicted velocity, ground contact and height. Without a prediction it is unchanged. */
nkb_hit nkb_hit_as_forecast(const nkb_hit *hit, const nkb_forecast *forecast);

#endif
