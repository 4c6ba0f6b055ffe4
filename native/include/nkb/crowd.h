/* movement.h for many players at once, with SIMD and threads. A "crowd" is a batch of NKB_CROWD_SIZE bodies, which
 * do not touch each other. Every path gives the same bits as nkb_body_step.
 *
 *     static nkb_crowd crowd;
 *     nkb_body body = nkb_body_at((nkb_vector){0, 0, 0});
 *     nkb_controls running = {.forward = 1, .sprint = true};
 *     nkb_conditions conditions = nkb_conditions_default();
 *     nkb_crowd_place(&crowd, 0, &body, &running, &conditions);
 *     nkb_crowds_step(&crowd, 1, 20, NKB_PATH_FASTEST, 1);
 *     body = nkb_crowd_body(&crowd, 0);
 *
 * Each body keeps its controls and conditions until you place it again. */
#ifndef NKB_CROWD_H
#define NKB_CROWD_H

#include <stddef.h>

#include "nkb/movement.h"
#include "nkb/path.h"

enum {
    NKB_CROWD_SIZE = 64 /* bodies in one crowd */
};

/* One value for each body. In nkb_crowd_bits, false is 0 and true is -1. */
typedef double nkb_crowd_numbers[NKB_CROWD_SIZE];
typedef int64_t nkb_crowd_bits[NKB_CROWD_SIZE];

/* Plain data that you allocate. Start from zeroed memory. It is fastest at an address that is a multiple of 64. */
typedef struct nkb_crowd {
    /* Set bit n for one attack n ticks from now; bit 0 is the next tick. Each tick shifts it right. nkb_crowd_place
     * clears it, so set it afterwards. */
    uint64_t attack_ticks[NKB_CROWD_SIZE];
    /* For you to read: the greatest z where the body was placed, or at the end of any tick since. */
    nkb_crowd_numbers farthest_z;

    /* The rest is private. */
    nkb_crowd_numbers west, east, north, south, y, vx, vy, vz;
    nkb_crowd_bits jump_timer, on_ground, sprinting;

    nkb_crowd_bits can_sprint, holds_sprint, holds_jump, holds_item, flying;
    nkb_crowd_numbers push_x[2][2], push_z[2][2]; /* indexed by on_ground, then by sprinting */
    nkb_crowd_numbers ground_drag, threshold, sink, rise, jump_speed, leap_x, leap_z;

    nkb_controls controls[NKB_CROWD_SIZE]; /* for the scalar path */
    nkb_conditions conditions[NKB_CROWD_SIZE];
} nkb_crowd;

/* Copies a body, its controls and its conditions into slot `index`. Returns NKB_INVALID, with the crowd unchanged,
 * if `index` is NKB_CROWD_SIZE or more, or if nkb_body_step would refuse the controls or the conditions. */
nkb_status nkb_crowd_place(nkb_crowd *crowd, size_t index, const nkb_body *body, const nkb_controls *controls,
                           const nkb_conditions *conditions);

/* A copy of the body in slot `index`, which is taken modulo NKB_CROWD_SIZE. Unspecified for an unused slot. */
nkb_body nkb_crowd_body(const nkb_crowd *crowd, size_t index);

/* Moves every body in an array of `count` crowds by `ticks` ticks; 0 or fewer does nothing. `threads` is the maximum
 * to use, the caller's included, and 0 means one for each processor. It uses no more than 64, nor more than `count`,
 * and all have ended when it returns. If a thread cannot start, the others do its work. */
void nkb_crowds_step(nkb_crowd *crowds, size_t count, int32_t ticks, nkb_path path, unsigned threads);

#endif
