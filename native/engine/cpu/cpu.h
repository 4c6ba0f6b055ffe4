/* Which SIMD instructions this build has, and which this processor can run. */
#ifndef NKB_CPU_H
#define NKB_CPU_H

#include <stdbool.h>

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

#endif
