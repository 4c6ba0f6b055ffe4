/* Seeded random players, for crowds. */
#ifndef MOVE_SCENE_H
#define MOVE_SCENE_H

#include "nkb/crowd.h"

typedef struct mover {
    nkb_body body;
    nkb_controls controls;
    nkb_conditions conditions;
    uint64_t attack_ticks;
} mover;

/* A player who has just been hit, holds some keys and clicks back. With `anything`, also flight, sneaking, effects, any
 * floor and wild yaws. */
mover scene_mover(uint64_t *random, bool anything);

void scene_place(nkb_crowd *crowd, size_t index, const mover *who);

#endif
