/* Finds settings that give the distances that you ask for, in blocks. The distances are those of nkb_idle_slide in
 * slide.h. A melee hit comes from NKB_USUAL_DISTANCE away.
 *
 *     nkb_settings base = nkb_settings_default(NKB_VANILLA);
 *     double targets[NKB_MEASURE_COUNT] = {[NKB_HEIGHT] = NAN, [NKB_SLIDE] = 2.5, [NKB_SPRINT_SLIDE] = 5};
 *     nkb_tuning tuning;
 *     if (nkb_tune(&base, targets, &tuning) == NKB_OK && tuning.is_met) {
 *         printf("horizontal: %g\n", tuning.settings.values[NKB_HORIZONTAL]);
 *     }
 *
 * No call here allocates, and the same input gives the same settings. write.h turns them into a knockback.yml. */
#ifndef NKB_TUNE_H
#define NKB_TUNE_H

#include "nkb/hit.h"

/* The distances that can be tuned. They index the arrays below. */
typedef enum nkb_measure {
    NKB_HEIGHT,       /* how high a hit without sprint lifts the victim */
    NKB_SLIDE,        /* how far that hit moves them */
    NKB_SPRINT_SLIDE, /* how far a sprint hit moves them */
    NKB_MEASURE_COUNT,
} nkb_measure;

typedef struct nkb_tuning {
    nkb_settings settings;             /* the base, with the tuned keys changed */
    double reached[NKB_MEASURE_COUNT]; /* the distances that those settings give, also where there was no target */
    /* Every target is met within 0.01 block. If not, the settings are the closest found, and an earlier measure was
     * preferred to a later one. */
    bool is_met;
} nkb_tuning;

/* Changes as few keys as it can, to values with few decimals. A target of NaN leaves that distance free. An
 * impossible target is no error: check `is_met`. Returns NKB_INVALID, with `tuning` unchanged, if a target is
 * infinite, if `base` does not compile, or if its algorithm is NKB_SERVER. */
nkb_status nkb_tune(const nkb_settings *base, const double targets[NKB_MEASURE_COUNT], nkb_tuning *tuning);

/* The same for the height and the slide of one projectile or area push, such as nkb_push_ahead gives. It tunes that
 * attack's own keys, and the new settings cover the attack. It also returns NKB_INVALID if `push` is a melee hit, is
 * not valid or does not reach the victim, or if the target for NKB_SPRINT_SLIDE is not NaN. */
nkb_status nkb_tune_push(const nkb_settings *base, const nkb_hit *push, const double targets[NKB_MEASURE_COUNT],
                         nkb_tuning *tuning);

#endif
