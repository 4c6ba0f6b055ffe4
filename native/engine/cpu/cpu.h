#ifndef NKB_CPU_H
#define NKB_CPU_H

#include <stdbool.h>

#include "nkb/path.h"

#if defined(__x86_64__) || defined(__aarch64__)
#define NKB_HAS_LANES 1
#else
#define NKB_HAS_LANES 0
#endif

#if defined(__x86_64__)
#define NKB_HAS_WIDE_LANES 1
#else
#define NKB_HAS_WIDE_LANES 0
#endif

/* Whether a call on this path may enter the *_simd.c files. */
bool nkb_path_uses_lanes(nkb_path path);
bool nkb_path_uses_wide_lanes(nkb_path path);

#endif
