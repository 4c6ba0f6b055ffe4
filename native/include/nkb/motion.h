/* Closed forms of the client's movement. They leave out the threshold and float rounding, and hold while the keys and
 * the surface stay the same. A speed here is the distance moved in a tick, and time is in ticks unless it says. */
#ifndef NKB_MOTION_H
#define NKB_MOTION_H

#include "nkb/movement.h"

#define NKB_TICK_SECONDS 0.05

typedef enum nkb_medium {
    NKB_ON_GROUND,
    NKB_IN_AIR,
    NKB_IN_FLIGHT,
    NKB_FALLING,   /* the vertical axis */
    NKB_FLYING_UP, /* likewise, in flight with the jump key down */
} nkb_medium;

/* Each tick's speed is `keeps` times the last one's, plus `gains`. */
typedef struct nkb_recurrence {
    double keeps, gains;
} nkb_recurrence;

/* Along the direction of the keys. */
nkb_recurrence nkb_recurrence_in(nkb_medium medium, const nkb_controls *controls, const nkb_conditions *conditions);

double nkb_steady_speed(nkb_recurrence motion);

/* `start` is the first tick's speed, so the speed after n ticks is that of tick n + 1. */
double nkb_speed_after(nkb_recurrence motion, double start, double ticks);
double nkb_distance_after(nkb_recurrence motion, double start, double ticks);

/* dv/dt = acceleration - friction * v, with t in seconds. */
typedef struct nkb_continuous {
    double acceleration, friction;
} nkb_continuous;

/* The one that passes through every tick's speed. */
nkb_continuous nkb_continuous_of(nkb_recurrence motion);
double nkb_continuous_speed(nkb_continuous motion, double start, double seconds);

/* A jump or a hit. */
typedef struct nkb_arc {
    double rise, run;     /* the first tick's distances, up and along */
    double takeoff_keeps; /* the ground's drag for a start on it, and the air's otherwise */
    nkb_recurrence air;
} nkb_arc;

double nkb_arc_height(const nkb_arc *arc, double ticks);
double nkb_arc_distance(const nkb_arc *arc, double ticks);

/* 0 for an arc that never rises. The rise must be above the terminal velocity. */
double nkb_arc_apex_time(const nkb_arc *arc);

/* When the arc passes a height. NaN if it never does so in that direction. */
double nkb_arc_time_at(const nkb_arc *arc, double height, bool falling);

#endif
