/* The hits on which profiles are compared. */
#ifndef NKB_COMPARISON_H
#define NKB_COMPARISON_H

#include "nkb/clicks.h"
#include "query.h"

enum {
    NKB_MAX_COMPARED = 8,
    NKB_COMPARED_HIT_COUNT = 21
};

typedef struct nkb_compared_hit {
    const char *key, *title;
    nkb_attack attack;
    double distance;
    bool sprint, is_self;
    int32_t level;
    int32_t more_hits;   /* in a combo */
    int victim_sprint;   /* 1 toward the attacker, -1 away */
    const char *same_as; /* the key of the hit that usually has the same figures; NULL for none */
} nkb_compared_hit;

extern const nkb_compared_hit nkb_compared_hits[NKB_COMPARED_HIT_COUNT];

typedef struct nkb_comparison {
    const nkb_named_profile *profiles[NKB_MAX_COMPARED];
    size_t count;
    nkb_click_study study;                /* the victim, and the sampling for the click curves */
    size_t shown[NKB_COMPARED_HIT_COUNT]; /* the hits that are worth showing for these profiles */
    size_t shown_count;
} nkb_comparison;

/* False for a hit that the profile leaves to the server. The tracer may be NULL. */
bool nkb_compared_slide(const nkb_comparison *comparison, size_t profile, size_t hit, const nkb_tracer *tracer,
                        nkb_slide *slide);

/* Writes the request's page. */
void nkb_write_comparison_page(const nkb_comparison *comparison, nkb_request *request);

#endif
