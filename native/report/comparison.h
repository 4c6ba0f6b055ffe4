/* The hits on which profiles are compared. */
#ifndef NKB_COMPARISON_H
#define NKB_COMPARISON_H

#include "nkb/clicks.h"
#include "query.h"

enum {
    NKB_MOST_COMPARED = 8,
    NKB_TRIAL_HIT_COUNT = 4
};

typedef struct nkb_trial_hit {
    const char *key, *title;
    double distance;
    bool sprint;
    int32_t hits;
} nkb_trial_hit;

extern const nkb_trial_hit nkb_trial_hits[NKB_TRIAL_HIT_COUNT];

typedef struct nkb_comparison {
    const nkb_named_profile *profiles[NKB_MOST_COMPARED];
    size_t count;
    nkb_click_study study; /* the victim, and the sampling for the click curves */
} nkb_comparison;

/* The tracer may be NULL. */
nkb_slide nkb_compared_slide(const nkb_comparison *comparison, size_t profile, size_t hit, const nkb_tracer *tracer);

/* Writes the request's page. */
void nkb_write_comparison_page(const nkb_comparison *comparison, nkb_request *request);

#endif
