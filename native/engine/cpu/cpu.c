#include "cpu.h"

#if defined(__x86_64__)

#include <cpuid.h>

#define LANES_NAME "avx2"

static bool has_lanes, has_wide_lanes;

/* Asked once, as the library loads: a virtual machine takes microseconds to answer cpuid. */
__attribute__((constructor)) static void detect_lanes(void) {
    const unsigned avx_state = 0x06;
    const unsigned avx512_state = 0xE6;
    const unsigned avx512 = bit_AVX512F | bit_AVX512DQ;
    unsigned a = 0;
    unsigned b = 0;
    unsigned c = 0;
    unsigned d = 0;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE) || !(c & bit_AVX)) {
        return;
    }
    unsigned saved_by_system = 0;
    __asm__ volatile("xgetbv" : "=a"(saved_by_system), "=d"(d) : "c"(0));
    has_lanes = (saved_by_system & avx_state) == avx_state && __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2);
    /* Processors from before VBMI2 lower their clock for AVX-512, which would slow the game. */
    has_wide_lanes = has_lanes && (saved_by_system & avx512_state) == avx512_state && (b & avx512) == avx512 &&
                     (c & bit_AVX512VBMI2);
}

#else

#define LANES_NAME "neon"

static const bool has_lanes = NKB_HAS_LANES, has_wide_lanes = false;

#endif

bool nkb_path_uses_lanes(nkb_path path) {
    return path != NKB_PATH_SCALAR && has_lanes;
}

bool nkb_path_uses_wide_lanes(nkb_path path) {
    return path == NKB_PATH_FASTEST && has_wide_lanes;
}

const char *nkb_fastest_path_name(void) {
    if (has_wide_lanes) {
        return "avx512";
    }
    return has_lanes ? LANES_NAME : "scalar";
}
