/* How much a sprinting victim reduces their knockback by clicking. Each tick in which they attack cuts their
 * horizontal speed to 60%, so more clicks per second (CPS) give a shorter slide. docs/dev/clicks.md has the model.
 *
 *     nkb_click_study study = {.packet = {0, 3686, 7200},
 *                              .victim = {.conditions = nkb_conditions_default()},
 *                              .delay = NKB_USUAL_DELAY,
 *                              .sampling = {.seed = 1, .trials = 4096, .threads = 1}};
 *     if (nkb_click_study_prepare(&study) == NKB_OK) {
 *         printf("%f blocks at 12 CPS\n", nkb_slide_at_rate(&study, NKB_REGULAR_CLICKS, 12).mean);
 *     }
 *
 * The estimates come from simulated trials, so their time grows with `trials`. Threads may share a prepared study. */
#ifndef NKB_CLICKS_H
#define NKB_CLICKS_H

#include "nkb/slide.h"

/* The maximum clicks per second, and the maximum delay within a double click. */
#define NKB_MOST_CPS 200.0
#define NKB_MOST_DELAY_MS 1000.0

/* The time from a double click's first click to its second, uniform between these two. In milliseconds, with 0 <=
 * shortest <= longest <= NKB_MOST_DELAY_MS. */
typedef struct nkb_delay {
    double shortest, longest;
} nkb_delay;

/* The default of the nkb command. */
#define NKB_USUAL_DELAY ((nkb_delay){16, 27})

/* The probability, 0 to 1, that a double click's two clicks fall in adjacent ticks, and that they fall in any two
 * different ticks. These do not check the delay. */
double nkb_adjacent_tick_chance(nkb_delay delay);
double nkb_separate_tick_chance(nkb_delay delay);

typedef enum nkb_click_style {
    NKB_REGULAR_CLICKS, /* evenly spaced */
    NKB_RANDOM_CLICKS,  /* independent of each other: a Poisson process */
    NKB_DOUBLE_CLICKS,  /* evenly spaced pairs; both clicks count toward the CPS */
    NKB_CLICK_STYLE_COUNT,
} nkb_click_style;

/* "regular", "random" or "double", as static text. NULL for any other value. */
const char *nkb_click_style_name(nkb_click_style style);

/* The same seed and trials give the same bits with any number of threads. */
typedef struct nkb_sampling {
    uint64_t seed;    /* any number */
    size_t trials;    /* for each estimate; 1 or more, and rounded up to a multiple of 1024 */
    unsigned threads; /* the maximum, the caller's included; 0 means one for each processor */
} nkb_sampling;

/* One hit on one victim. Fill in the first four members, then call nkb_click_study_prepare. It is plain data, with
 * nothing to free. */
typedef struct nkb_click_study {
    nkb_packet packet; /* the hit's */
    nkb_victim victim; /* preparing sets its stance to NKB_SPRINTS, and clears its `attack_ticks` */
    nkb_delay delay;   /* used only for double clicks, but always checked */
    nkb_sampling sampling;

    nkb_slide unclicked;       /* the slide with no clicks */
    double best_distance;      /* the shortest slide, in blocks: with a click in every tick */
    int32_t ticks_that_matter; /* the shortest slide needs a click in each of this many first ticks */
} nkb_click_study;

/* Fills in the last three members. Returns NKB_INVALID if the delay or the victim's conditions are out of range, or
 * if `trials` is 0. The calls below need a study for which this returned NKB_OK. */
nkb_status nkb_click_study_prepare(nkb_click_study *study);

typedef struct nkb_estimate {
    double mean;
    double margin; /* half the width of the 95% confidence interval */
} nkb_estimate;

/* The mean slide in blocks, at 0 to NKB_MOST_CPS clicks per second. Both members are NaN for any other rate, or an
 * unknown style. */
nkb_estimate nkb_slide_at_rate(const nkb_click_study *study, nkb_click_style style, double cps);

/* The lowest CPS at which this fraction of hits gets `best_distance`. Returns 0 if clicks make no difference, and
 * infinity if no rate is enough. NaN for an unknown style, or unless 0 < share_of_hits <= 1. */
double nkb_rate_for_best(const nkb_click_study *study, nkb_click_style style, double share_of_hits);

/* The lowest CPS that saves, on average, this fraction of the distance that clicking can save. Returns 0, infinity
 * and NaN as nkb_rate_for_best does. */
double nkb_rate_for_saving(const nkb_click_study *study, nkb_click_style style, double share);

#endif
