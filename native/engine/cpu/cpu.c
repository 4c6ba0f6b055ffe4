#include "cpu.h"

#if defined(__x86_64__)

#include <cpuid.h>

#define SIMD_NAME "avx2"

static bool has_simd, has_avx512;

/* Runs once, as the library loads: in a virtual machine, cpuid takes microseconds. */
__attribute__((constructor)) static void detect_simd(void) {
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
    unsigned enabled_state = 0;
    __asm__ volatile("xgetbv" : "=a"(enabled_state), "=d"(d) : "c"(0));
    has_simd = (enabled_state & avx_state) == avx_state && __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2);
    /* Processors from before VBMI2 lower their clock for AVX-512, which would slow the game. */
    has_avx512 =
        has_simd && (enabled_state & avx512_state) == avx512_state && (b & avx512) == avx512 && (c & bit_AVX512VBMI2);
}

#else

#define SIMD_NAME "neon"

static const bool has_simd = NKB_HAS_SIMD, has_avx512 = false;

#endif

bool nkb_uses_simd(nkb_path path) {
    return path != NKB_PATH_SCALAR && has_simd;
}

bool nkb_uses_avx512(nkb_path path) {
    return path == NKB_PATH_FASTEST && has_avx512;
}

const char *nkb_fastest_path_name(void) {
    if (has_avx512) {
        return "avx512";
    }
    return has_simd ? SIMD_NAME : "scalar";
}
