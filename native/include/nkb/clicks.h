/* How a sprinting victim's own clicks shorten a slide. docs/clicks.md has the model. */
#ifndef NKB_CLICKS_H
#define NKB_CLICKS_H

#include "nkb/slide.h"

#define NKB_MOST_CPS 200.0
#define NKB_MOST_DELAY_MS 1000.0

/* From a double click's first click to its second: uniform between these, in milliseconds. */
typedef struct nkb_delay {
    double shortest, longest;
} nkb_delay;

#define NKB_USUAL_DELAY ((nkb_delay){16, 27})

/* The chance that a double click falls in adjacent ticks, and in any two separate ticks. */
double nkb_adjacent_tick_chance(nkb_delay delay);
double nkb_separate_tick_chance(nkb_delay delay);

typedef enum nkb_click_style {
    NKB_REGULAR_CLICKS,
    NKB_RANDOM_CLICKS,
    NKB_DOUBLE_CLICKS,
    NKB_CLICK_STYLE_COUNT,
} nkb_click_style;

const char *nkb_click_style_name(nkb_click_style style);

/* The same seed and trials give the same bits with any number of threads. */
typedef struct nkb_sampling {
    uint64_t seed;
    size_t trials;    /* for each estimate; rounded up to a multiple of 1024 */
    unsigned threads; /* 0 is one for each processor */
} nkb_sampling;

/* Fill the first four members, then call nkb_click_study_prepare. */
typedef struct nkb_click_study {
    nkb_packet packet;
    nkb_victim victim; /* made to sprint */
    nkb_delay delay;
    nkb_sampling sampling;

    nkb_slide unclicked;
    double best_distance;      /* with a click in every tick */
    int32_t ticks_that_matter; /* the best distance takes a click in each of this many first ticks */
} nkb_click_study;

nkb_status nkb_click_study_prepare(nkb_click_study *study);

typedef struct nkb_estimate {
    double mean;
    double margin; /* half the width of the 95% confidence interval */
} nkb_estimate;

/* The mean slide at 0 to NKB_MOST_CPS clicks a second. NaN for a rate outside that. */
nkb_estimate nkb_slide_at_rate(const nkb_click_study *study, nkb_click_style style, double cps);

/* The lowest rate at which this share of hits, above 0 and up to 1, gets the best distance. Infinite if none does. */
double nkb_rate_for_best(const nkb_click_study *study, nkb_click_style style, double share_of_hits);

/* The lowest rate that saves, on average, this share of the distance that clicking can save. Likewise. */
double nkb_rate_for_saving(const nkb_click_study *study, nkb_click_style style, double share);

#endif
