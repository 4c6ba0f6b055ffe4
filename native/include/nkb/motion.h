/* Closed formulas for a player's movement: speeds, distances and jump arcs without a simulation. They leave out the
 * game's speed threshold and its float rounding, and hold while the keys and the floor stay the same. For exact
 * bits, use movement.h. docs/dev/physics.md has the formulas.
 *
 *     nkb_controls running = {.forward = 1, .sprint = true};
 *     nkb_conditions conditions = nkb_conditions_default();
 *     nkb_recurrence motion = nkb_recurrence_in(NKB_ON_GROUND, &running, &conditions);
 *     printf("%f blocks a second\n", nkb_steady_speed(motion) / NKB_TICK_SECONDS); // 5.612
 *
 * A speed here is the distance moved in one tick, in blocks. Ticks may be fractions. No call checks its input: bad
 * input gives a meaningless number or NaN. These use the C library's pow, exp and log, so their last bit may differ
 * between platforms. */
#ifndef NKB_MOTION_H
#define NKB_MOTION_H

#include "nkb/movement.h"

/* The length of a tick. */
#define NKB_TICK_SECONDS 0.05

/* Where the player moves, and along which axis. */
typedef enum nkb_medium {
    NKB_ON_GROUND, /* horizontal */
    NKB_IN_AIR,    /* horizontal, in a jump or a fall */
    NKB_IN_FLIGHT, /* horizontal, in creative flight */
    NKB_FALLING,   /* vertical, under gravity; up is positive */
    NKB_FLYING_UP, /* vertical, in creative flight with the jump key down */
} nkb_medium;

/* How a speed changes: next = keeps * speed + gains. */
typedef struct nkb_recurrence {
    double keeps; /* the drag, above 0 and below 1 */
    double gains; /* the acceleration, in blocks per tick each tick */
} nkb_recurrence;

/* The recurrence for a medium. A horizontal one is along the direction that the keys give. Of `controls` it uses
 * `forward`, `strafe`, `sprint` and `sneak`. The conditions matter only on the ground. */
nkb_recurrence nkb_recurrence_in(nkb_medium medium, const nkb_controls *controls, const nkb_conditions *conditions);

/* The speed that the motion approaches. For NKB_FALLING it is the terminal velocity, -3.92. */
double nkb_steady_speed(nkb_recurrence motion);

/* `start` is the first tick's speed, so the speed after n ticks is that of tick n + 1. */
double nkb_speed_after(nkb_recurrence motion, double start, double ticks);

/* The blocks moved in the first `ticks` ticks. */
double nkb_distance_after(nkb_recurrence motion, double start, double ticks);

/* The same motion as a differential equation: dv/dt = acceleration - friction * v. Here t is in seconds, and v is
 * still in blocks per tick. */
typedef struct nkb_continuous {
    double acceleration, friction;
} nkb_continuous;

/* The equation whose solution passes through every tick's speed. */
nkb_continuous nkb_continuous_of(nkb_recurrence motion);

/* The speed `seconds` after it was `start`, in blocks per tick. */
double nkb_continuous_speed(nkb_continuous motion, double start, double seconds);

/* The flight after a jump or a hit. It ignores the floor, so the height goes below 0. */
typedef struct nkb_arc {
    double rise, run;     /* blocks moved in the first tick: up, and horizontally */
    double takeoff_keeps; /* the first tick's drag: the ground's `keeps` for a start on it, otherwise the air's */
    nkb_recurrence air;   /* from NKB_IN_AIR */
} nkb_arc;

/* Blocks above the start, and blocks from it horizontally, after `ticks` ticks (0 or more). */
double nkb_arc_height(const nkb_arc *arc, double ticks);
double nkb_arc_distance(const nkb_arc *arc, double ticks);

/* Ticks until the highest point; 0 for an arc that never rises. `rise` must be above the terminal velocity. */
double nkb_arc_apex_time(const nkb_arc *arc);

/* Ticks until the arc passes `height`, on the way down if `falling`, and otherwise on the way up. NaN if it never
 * does. */
double nkb_arc_time_at(const nkb_arc *arc, double height, bool falling);

#endif
