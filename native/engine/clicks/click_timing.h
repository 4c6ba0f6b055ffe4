/* Which ticks hold a click. */
#ifndef NKB_CLICK_TIMING_H
#define NKB_CLICK_TIMING_H

#include "nkb/clicks.h"

#define NKB_TICK_MS 50.0

enum {
    NKB_CLICK_TICKS = 64,
    NKB_CLICK_DIMENSIONS = 64
};

/* Trial i draws `offset + i * stride` in each dimension: points that cover the cube more evenly than random ones,
 * while the random offsets keep the mean unbiased. */
typedef struct nkb_clicker {
    nkb_click_style style;
    double cps;
    nkb_delay delay;
    int32_t ticks;
    uint64_t click_below; /* a random tick's draw, for it to hold a click */
    uint64_t offsets[NKB_CLICK_DIMENSIONS], strides[NKB_CLICK_DIMENSIONS];
} nkb_clicker;

/* Covers the first `ticks` ticks, up to NKB_CLICK_TICKS. */
nkb_clicker nkb_clicker_of(nkb_click_style style, double cps, nkb_delay delay, int32_t ticks, uint64_t seed);

uint64_t nkb_click_ticks(const nkb_clicker *clicker, uint64_t trial);

/* The lowest rate at which every tick is sure to hold a click. */
double nkb_rate_for_every_tick(nkb_click_style style, nkb_delay delay);

#endif
