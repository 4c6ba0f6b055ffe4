/* SplitMix64: any seed will do, neighbouring seeds are unrelated, and every platform draws the same numbers. */
#ifndef NKB_RANDOM_H
#define NKB_RANDOM_H

#include <stdint.h>

static inline uint64_t nkb_random_bits(uint64_t *state) {
    uint64_t bits = *state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/* Maps uniform bits to a uniform number in [0, 1). */
static inline double nkb_unit_of_bits(uint64_t bits) {
    return (double)(bits >> 11) * 0x1p-53;
}

static inline double nkb_random_unit(uint64_t *state) {
    return nkb_unit_of_bits(nkb_random_bits(state));
}

#endif
