/* Which ticks have a click, for each style of clicking. docs/dev/clicks.md has the model. */
#ifndef NKB_CLICK_TIMING_H
#define NKB_CLICK_TIMING_H

#include "nkb/clicks.h"

enum {
    NKB_CLICK_TICKS = 64,
    NKB_CLICK_DIMENSIONS = 64
};

/* Quasi-Monte Carlo with a randomly shifted Kronecker sequence: trial i draws `offset + i * stride` in each dimension.
 * The points are more even than random ones, and the offsets keep the mean unbiased. */
typedef struct nkb_clicker {
    nkb_click_style style;
    double cps;
    nkb_delay delay;
    int32_t ticks;
    uint64_t click_below; /* random clicks: a tick has a click if its draw is below this */
    uint64_t offsets[NKB_CLICK_DIMENSIONS], strides[NKB_CLICK_DIMENSIONS];
} nkb_clicker;

/* Covers the first `ticks` ticks, up to NKB_CLICK_TICKS. */
nkb_clicker nkb_clicker_of(nkb_click_style style, double cps, nkb_delay delay, int32_t ticks, uint64_t seed);

/* Bit n is set if tick n has a click. */
uint64_t nkb_click_ticks(const nkb_clicker *clicker, uint64_t trial);

/* The lowest rate at which every tick is sure to hold a click. */
double nkb_rate_for_every_tick(nkb_click_style style, nkb_delay delay);

#endif
