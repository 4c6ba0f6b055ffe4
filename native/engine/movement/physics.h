/* The game's constants of motion. */
#ifndef NKB_PHYSICS_H
#define NKB_PHYSICS_H

#include <math.h>

#define NKB_GRAVITY 0.08
#define NKB_VERTICAL_DRAG ((double)0.98F)
#define NKB_AIR_DRAG 0.91F
#define NKB_FLIGHT_VERTICAL_DRAG 0.6
#define NKB_ATTACK_SLOWDOWN 0.6
#define NKB_JUMP_COOLDOWN 10

static inline double nkb_unless_stopped(double speed, double threshold) {
    return fabs(speed) < threshold ? 0 : speed;
}

static inline double nkb_after_gravity(double vy) {
    return (vy - NKB_GRAVITY) * NKB_VERTICAL_DRAG;
}

#endif
