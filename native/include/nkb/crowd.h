/* Steps many bodies with vector instructions and threads. Every path gives the bits of nkb_body_step.
 *
 * Each body holds its controls until it is placed again, so what they come to is worked out once. */
#ifndef NKB_CROWD_H
#define NKB_CROWD_H

#include <stddef.h>

#include "nkb/movement.h"
#include "nkb/path.h"

enum {
    NKB_CROWD_SIZE = 64
};

typedef double nkb_crowd_numbers[NKB_CROWD_SIZE];
typedef int64_t nkb_crowd_bits[NKB_CROWD_SIZE];

/* Plain data, quickest at a multiple of 64 bytes. Start from zeroed memory. A truth is 0 or -1. */
typedef struct nkb_crowd {
    /* The caller may set these after placing a body. Bit n asks for one attack in the n-th tick from now. */
    uint64_t attack_ticks[NKB_CROWD_SIZE];
    /* The greatest z at the end of any tick since the body was placed, or its start. */
    nkb_crowd_numbers farthest_z;

    /* The rest is private. */
    nkb_crowd_numbers west, east, north, south, y, vx, vy, vz;
    nkb_crowd_bits jump_timer, on_ground, sprinting;

    nkb_crowd_bits can_sprint, holds_sprint, holds_jump, holds_item, flying;
    nkb_crowd_numbers push_x[2][2], push_z[2][2]; /* by ground contact, then by sprinting */
    nkb_crowd_numbers ground_drag, threshold, sink, rise, jump_speed, leap_x, leap_z;

    nkb_controls controls[NKB_CROWD_SIZE]; /* for the scalar path */
    nkb_conditions conditions[NKB_CROWD_SIZE];
} nkb_crowd;

/* NKB_INVALID for an index past the size, or for what nkb_body_step would refuse. */
nkb_status nkb_crowd_place(nkb_crowd *crowd, size_t index, const nkb_body *body, const nkb_controls *controls,
                           const nkb_conditions *conditions);
nkb_body nkb_crowd_body(const nkb_crowd *crowd, size_t index);

/* `threads` is the most to use, the caller's included; 0 is one for each processor. */
void nkb_crowds_step(nkb_crowd *crowds, size_t count, int32_t ticks, nkb_path path, unsigned threads);

#endif
