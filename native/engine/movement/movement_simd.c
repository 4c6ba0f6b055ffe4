#include "movement_simd.h"

#include "movement_kernel.h"

void nkb_step_batch_simd(nkb_crowd *crowd, int32_t ticks) {
    step_batch(crowd, ticks);
}
