/* Which SIMD instructions this build has, which this processor can run, and a parallel for loop. */
#ifndef NKB_CPU_H
#define NKB_CPU_H

#include <stdbool.h>
#include <stddef.h>

#include "nkb/path.h"

#if defined(__x86_64__) || defined(__aarch64__)
#define NKB_HAS_SIMD 1
#else
#define NKB_HAS_SIMD 0
#endif

#if defined(__x86_64__)
#define NKB_HAS_AVX512 1
#else
#define NKB_HAS_AVX512 0
#endif

/* Whether a batch call may enter the *_simd.c files, and the AVX-512 one among them. */
bool nkb_uses_simd(nkb_path path);
bool nkb_uses_avx512(nkb_path path);

typedef void nkb_job(void *context, size_t index);

/* Runs the job for each index, in any order, on threads that end within the call. `threads` includes the caller's, and
 * 0 is one for each processor. Threads that cannot be started leave more work for the others. */
void nkb_parallel_for(size_t count, unsigned threads, nkb_job *job, void *context);

#endif
