#include "click_timing.h"

#include <math.h>

#include "math/random.h"
#include "movement/physics.h"

const char *nkb_click_style_name(nkb_click_style style) {
    static const char *const names[] = {"regular", "random", "double"};
    return (unsigned)style < NKB_CLICK_STYLE_COUNT ? names[style] : NULL;
}

/* The mean over the delays of a chance that is linear between multiples of a tick, and constant after two. */
static double mean_chance(nkb_delay delay, double (*chance)(double delay_ms)) {
    if (!(delay.longest > delay.shortest)) {
        return chance(delay.shortest);
    }
    const double corners[] = {0, NKB_TICK_MS, 2 * NKB_TICK_MS, INFINITY};
    double sum = 0;
    for (size_t i = 0; i < 3; i++) {
        double from = fmax(corners[i], delay.shortest);
        double to = fmin(corners[i + 1], delay.longest);
        sum += to > from ? (to - from) * chance((from + to) / 2) : 0;
    }
    return sum / (delay.longest - delay.shortest);
}

static double adjacent_chance(double delay_ms) {
    return fmax(1 - fabs(delay_ms / NKB_TICK_MS - 1), 0);
}

static double separate_chance(double delay_ms) {
    return fmin(delay_ms / NKB_TICK_MS, 1);
}

double nkb_adjacent_tick_chance(nkb_delay delay) {
    return mean_chance(delay, adjacent_chance);
}

double nkb_separate_tick_chance(nkb_delay delay) {
    return mean_chance(delay, separate_chance);
}

double nkb_rate_for_every_tick(nkb_click_style style, nkb_delay delay) {
    if (style != NKB_DOUBLE_CLICKS) {
        return style == NKB_REGULAR_CLICKS ? 1000 / NKB_TICK_MS : INFINITY;
    }
    /* A second click must split the gap between two first clicks, perhaps some pairs later, into two short ones. */
    for (int pairs_later = 0;; pairs_later++) {
        double period = fmin((delay.shortest + NKB_TICK_MS) / (pairs_later + 1), 2 * NKB_TICK_MS);
        if (period <= NKB_TICK_MS || delay.longest <= pairs_later * period + NKB_TICK_MS) {
            return 2000 / fmax(period, NKB_TICK_MS);
        }
    }
}

static unsigned prime_after(unsigned number) {
    for (unsigned divisor = 2, candidate = number + 1;; divisor++) {
        if (divisor * divisor > candidate) {
            return candidate;
        }
        if (candidate % divisor == 0) {
            candidate++;
            divisor = 1;
        }
    }
}

static uint64_t as_fraction(double share) {
    return share < 1 ? (uint64_t)(share * 0x1p64) : UINT64_MAX;
}

nkb_clicker nkb_clicker_of(nkb_click_style style, double cps, nkb_delay delay, int32_t ticks, uint64_t seed) {
    nkb_clicker clicker = {.style = style,
                           .cps = cps,
                           .delay = delay,
                           .ticks = ticks < NKB_CLICK_TICKS ? ticks : NKB_CLICK_TICKS,
                           .click_below = as_fraction(-expm1(-cps * NKB_TICK_MS / 1000))};
    unsigned prime = 1;
    for (size_t i = 0; i < NKB_CLICK_DIMENSIONS; i++) {
        prime = prime_after(prime);
        clicker.strides[i] = as_fraction(fmod(sqrt(prime), 1));
        clicker.offsets[i] = nkb_random_bits(&seed);
    }
    return clicker;
}

static uint64_t draw(const nkb_clicker *clicker, uint64_t trial, size_t dimension) {
    return clicker->offsets[dimension] + trial * clicker->strides[dimension];
}

static double draw_unit(const nkb_clicker *clicker, uint64_t trial, size_t dimension) {
    return nkb_unit_of_bits(draw(clicker, trial, dimension));
}

/* Time is in ticks, from the start of the one in which the packet arrives. */
static uint64_t bit_at(const nkb_clicker *clicker, double time) {
    return time >= 0 && time < clicker->ticks ? (uint64_t)1 << (unsigned)time : 0;
}

static uint64_t periodic_ticks(const nkb_clicker *clicker, uint64_t trial) {
    bool is_double = clicker->style == NKB_DOUBLE_CLICKS;
    double period = (is_double ? 2000 : 1000) / NKB_TICK_MS / clicker->cps;
    if (period <= 1) {
        return UINT64_MAX;
    }
    double shortest = clicker->delay.shortest / NKB_TICK_MS;
    double longest = is_double ? clicker->delay.longest / NKB_TICK_MS : 0;
    /* A pair that began before the packet may end after it. */
    double first = (draw_unit(clicker, trial, 0) - ceil(longest / period)) * period;
    uint64_t ticks = 0;
    for (size_t press = 0; first + (double)press * period < clicker->ticks; press++) {
        double time = first + (double)press * period;
        ticks |= bit_at(clicker, time);
        if (is_double) {
            double unit = draw_unit(clicker, trial, 1 + press % (NKB_CLICK_DIMENSIONS - 1));
            ticks |= bit_at(clicker, time + shortest + (longest - shortest) * unit);
        }
    }
    return ticks;
}

uint64_t nkb_click_ticks(const nkb_clicker *clicker, uint64_t trial) {
    if (clicker->click_below == 0) {
        return 0;
    }
    if (clicker->style != NKB_RANDOM_CLICKS) {
        return periodic_ticks(clicker, trial);
    }
    uint64_t ticks = 0;
    for (int32_t tick = 0; tick < clicker->ticks; tick++) {
        ticks |= (uint64_t)(draw(clicker, trial, (size_t)tick) < clicker->click_below) << tick;
    }
    return ticks;
}
