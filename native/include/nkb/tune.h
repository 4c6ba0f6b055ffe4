/* Finds the settings that give distances in blocks. They are those of an idle victim on ordinary ground. */
#ifndef NKB_TUNE_H
#define NKB_TUNE_H

#include "nkb/hit.h"

typedef enum nkb_measure {
    NKB_HEIGHT, /* of a plain hit */
    NKB_SLIDE,
    NKB_SPRINT_SLIDE,
    NKB_MEASURE_COUNT,
} nkb_measure;

typedef struct nkb_tuning {
    nkb_settings settings;
    double reached[NKB_MEASURE_COUNT];
    bool is_met; /* every wish is within 0.01 block; if not, `reached` is the nearest, in the order of the measures */
} nkb_tuning;

/* A wish of NaN leaves that measure free. Changes as few keys as it can, to the shortest decimals that do.
 * NKB_INVALID for settings that do not compile, or that leave hits to the server. */
nkb_status nkb_tune(const nkb_settings *base, const double wishes[NKB_MEASURE_COUNT], nkb_tuning *tuning);

/* The same for the height and the slide of one projectile or area push, through that kind's own keys. The profile then
 * covers it. The sprint slide must be free, and the push must reach the victim. */
nkb_status nkb_tune_push(const nkb_settings *base, const nkb_hit *push, const double wishes[NKB_MEASURE_COUNT],
                         nkb_tuning *tuning);

#endif
