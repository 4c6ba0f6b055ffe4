#include "movement_simd.h"

#define NKB_SIMD_AVX512
#include "movement_kernel.h"

void nkb_step_batch_avx512(nkb_crowd *crowd, int32_t ticks) {
    step_batch(crowd, ticks);
}
