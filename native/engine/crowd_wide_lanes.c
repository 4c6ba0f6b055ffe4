#include "crowd_lanes.h"

#define NKB_WIDE_LANES
#include "crowd_kernel.h"

void nkb_crowd_step_wide_lanes(nkb_crowd *crowd, int32_t ticks) {
    step_in_lanes(crowd, ticks);
}
