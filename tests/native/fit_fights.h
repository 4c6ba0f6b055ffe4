/* Hidden profiles, and hits under them, for the solver to find its way back from. */
#ifndef TEST_FIT_FIGHTS_H
#define TEST_FIT_FIGHTS_H

#include "nkb/fit.h"

typedef enum fight_style {
    VARIED, /* like the files in tests/data */
    DUEL,   /* within reach, and mostly on a victim who stands */
    FIGHT_STYLE_COUNT,
} fight_style;

typedef enum hidden_style {
    TYPED,    /* a few decimals, near the defaults */
    ANYWHERE, /* any double in each key's range */
    HIDDEN_STYLE_COUNT,
} hidden_style;

double draw_between(uint64_t *random, double low, double high);
nkb_settings draw_settings(uint64_t *random, nkb_algorithm algorithm, hidden_style style);
nkb_hit draw_hit(uint64_t *random, fight_style style);

/* With the packet that the profile gives. */
nkb_observation observe(const nkb_profile *profile, nkb_hit hit);

/* How many of `count` new hits get packets within one unit of each other from the two. */
size_t count_agreements(uint64_t *random, fight_style style, const nkb_settings *hidden, const nkb_settings *fitted,
                        size_t count);

#endif
