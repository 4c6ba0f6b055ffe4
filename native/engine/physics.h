/* What the game's physics does to a velocity at the end of a tick. */
#ifndef NKB_PHYSICS_H
#define NKB_PHYSICS_H

#define NKB_GRAVITY 0.08
#define NKB_VERTICAL_DRAG ((double)0.98F)
#define NKB_AIR_DRAG 0.91F

/* An axis slower than this stops at the start of a tick, in 1.8. */
#define NKB_STOP_THRESHOLD 0.005

#endif
