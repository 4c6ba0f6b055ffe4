#include "movement_simd.h"

#include "movement_kernel.h"

void nkb_crowd_step_lanes(nkb_crowd *crowd, int32_t ticks) {
    step_in_lanes(crowd, ticks);
}
