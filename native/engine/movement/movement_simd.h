/* movement_kernel.h, compiled for AVX2 or NEON and for AVX-512. Check cpu.h before a call. */
#ifndef NKB_MOVEMENT_SIMD_H
#define NKB_MOVEMENT_SIMD_H

#include "nkb/crowd.h"

void nkb_step_batch_simd(nkb_crowd *crowd, int32_t ticks);
void nkb_step_batch_avx512(nkb_crowd *crowd, int32_t ticks);

#endif
