/* A table row for testing what keys do to one hit. */
#ifndef TEST_KEY_CASES_H
#define TEST_KEY_CASES_H

#include "nkb/hit.h"

/* Keys that give round results. */
#define ROUND "friction: 0, horizontal: 0.5, vertical: 0.25, horizontal-extra: 0.25, vertical-extra: 0.125, "
#define AHEAD .victim_z = 2
#define SHOT(kind) AHEAD, .attack = (kind), .projectile_x = -1, .projectile_z = 2, .projectile_vx = -2

typedef struct key_case {
    const char *keys;
    nkb_hit hit;
    nkb_vector expected; /* NaN for a hit that is refused or left to the server */
} key_case;

void check_key_case(const key_case *row, double tolerance);

#endif
