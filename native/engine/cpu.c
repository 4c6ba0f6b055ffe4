#include "cpu.h"

#if defined(__x86_64__)

#include <cpuid.h>

#define LANES_NAME "avx2"

static bool has_avx2;

/* Asked once, as the library loads: a virtual machine takes microseconds to answer cpuid. */
__attribute__((constructor)) static void detect_avx2(void) {
    const unsigned sse_and_avx_state = 6;
    unsigned a = 0;
    unsigned b = 0;
    unsigned c = 0;
    unsigned d = 0;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE) || !(c & bit_AVX)) {
        return;
    }
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    bool system_saves_registers = (a & sse_and_avx_state) == sse_and_avx_state;
    has_avx2 = system_saves_registers && __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2);
}

static bool has_lanes(void) {
    return has_avx2;
}

#else

#define LANES_NAME "neon"

static bool has_lanes(void) {
    return NKB_HAS_LANES;
}

#endif

bool nkb_path_uses_lanes(nkb_path path) {
    return path == NKB_PATH_FASTEST && has_lanes();
}

const char *nkb_fastest_path_name(void) {
    return has_lanes() ? LANES_NAME : "scalar";
}
