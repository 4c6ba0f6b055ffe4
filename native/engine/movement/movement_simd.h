#ifndef NKB_MOVEMENT_SIMD_H
#define NKB_MOVEMENT_SIMD_H

#include "nkb/crowd.h"

void nkb_crowd_step_lanes(nkb_crowd *crowd, int32_t ticks);
void nkb_crowd_step_wide_lanes(nkb_crowd *crowd, int32_t ticks);

#endif
