/* Which SIMD instructions a batch call uses (hit_batch.h, crowd.h). A "path" here is a code path, not a file's.
 *
 * Every path gives the same bits, and is safe on every processor: the library checks the processor as it loads. Pass
 * NKB_PATH_FASTEST unless you are comparing them. */
#ifndef NKB_PATH_H
#define NKB_PATH_H

typedef enum nkb_path {
    NKB_PATH_FASTEST, /* the widest SIMD that this processor runs well */
    NKB_PATH_SCALAR,  /* no SIMD */
    NKB_PATH_NARROW,  /* as NKB_PATH_FASTEST, but never AVX-512 */
} nkb_path;

/* What NKB_PATH_FASTEST means on this processor: "avx512", "avx2", "neon" or "scalar". The text is static. Only
 * movement uses AVX-512; hits then use AVX2. */
const char *nkb_fastest_path_name(void);

#endif
