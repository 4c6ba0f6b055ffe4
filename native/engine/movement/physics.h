/* The game's constants of motion, in blocks and ticks. A drag is the fraction of a velocity that a tick keeps. */
#ifndef NKB_PHYSICS_H
#define NKB_PHYSICS_H

#include <math.h>

#define NKB_TICK_MS 50.0

/* The game holds these as floats, and the simulation casts them. The closed forms in motion.c take them as written. */
#define NKB_NOMINAL_AIR_DRAG 0.91
#define NKB_NOMINAL_VERTICAL_DRAG 0.98
#define NKB_NOMINAL_SLIPPERINESS 0.6
#define NKB_INPUT_FACTOR 0.98
#define NKB_SNEAK_FACTOR 0.3
#define NKB_WALK_ACCELERATION 0.1
#define NKB_AIR_ACCELERATION 0.02
#define NKB_FLIGHT_ACCELERATION 0.05
#define NKB_FLIGHT_VERTICAL_ACCELERATION 0.15
#define NKB_SPRINT_BONUS 0.3
#define NKB_SPEED_BONUS 0.2       /* for each level of the effect */
#define NKB_SLOWNESS_PENALTY 0.15 /* for each level of the effect */

#define NKB_GRAVITY 0.08
#define NKB_VERTICAL_DRAG ((double)(float)NKB_NOMINAL_VERTICAL_DRAG)
#define NKB_AIR_DRAG ((float)NKB_NOMINAL_AIR_DRAG)
#define NKB_FLIGHT_VERTICAL_DRAG 0.6
#define NKB_ATTACK_SLOWDOWN 0.6
#define NKB_JUMP_COOLDOWN 10 /* ticks */

/* The game stops an axis that is slower than the threshold. */
static inline double nkb_unless_stopped(double speed, double threshold) {
    return fabs(speed) < threshold ? 0 : speed;
}

static inline double nkb_after_gravity(double vy) {
    return (vy - NKB_GRAVITY) * NKB_VERTICAL_DRAG;
}

#endif
