/* Which instructions a batch call uses. */
#ifndef NKB_PATH_H
#define NKB_PATH_H

typedef enum nkb_path {
    NKB_PATH_FASTEST, /* the vector path where this processor has one */
    NKB_PATH_SCALAR,
    NKB_PATH_NARROW, /* the fastest but for AVX-512 */
} nkb_path;

/* What NKB_PATH_FASTEST means on this processor: "avx512" (which is AVX2 for hits), "avx2", "neon" or "scalar". */
const char *nkb_fastest_path_name(void);

#endif
