#include "nkb/clicks.h"

#include <stdlib.h>

#include "click_timing.h"
#include "cpu/cpu.h"
#include "math/random.h"
#include "movement/physics.h"
#include "nkb/crowd.h"
#include "slide/victim.h"

/* Independent replicates. Their variance gives the confidence interval, by Student's t with 15 degrees of freedom. */
enum {
    REPLICATES = 16
};
#define STUDENT_T_95 2.131

static uint64_t first_ticks(int32_t count) {
    return count < NKB_CLICK_TICKS ? ((uint64_t)1 << count) - 1 : UINT64_MAX;
}

static double distance_with(const nkb_click_study *study, uint64_t attack_ticks) {
    nkb_victim victim = study->victim;
    victim.attack_ticks = attack_ticks;
    nkb_slide slide = {0};
    (void)nkb_slide_of(study->packet, &victim, NULL, &slide);
    return slide.distance;
}

nkb_status nkb_click_study_prepare(nkb_click_study *study) {
    nkb_delay delay = study->delay;
    study->victim.stance = NKB_SPRINTS;
    study->victim.attack_ticks = 0;
    if (!(delay.shortest >= 0 && delay.longest >= delay.shortest && delay.longest <= NKB_MOST_DELAY_MS) ||
        study->sampling.trials == 0 || nkb_slide_of(study->packet, &study->victim, NULL, &study->unclicked) != NKB_OK) {
        return NKB_INVALID;
    }
    study->best_distance = distance_with(study, UINT64_MAX);
    study->ticks_that_matter = 0;
    while (distance_with(study, first_ticks(study->ticks_that_matter)) > study->best_distance) {
        study->ticks_that_matter++;
    }
    return NKB_OK;
}

typedef struct experiment {
    const nkb_click_study *study;
    nkb_click_style style;
    double cps;
    nkb_crowd *crowds; /* one for each replicate; NULL if there was no memory for them */
    double means[REPLICATES];
} experiment;

static size_t trials_per_replicate(const nkb_click_study *study) {
    return ((study->sampling.trials - 1) / ((size_t)REPLICATES * NKB_CROWD_SIZE) + 1) * NKB_CROWD_SIZE;
}

/* Common random numbers: every rate gets the same draws, so that the curve is smooth enough to bisect. */
static nkb_clicker clicker_for(const experiment *job, size_t replicate, int32_t ticks) {
    uint64_t seed = job->study->sampling.seed;
    seed = nkb_random_bits(&seed) + replicate;
    return nkb_clicker_of(job->style, job->cps, job->study->delay, ticks, nkb_random_bits(&seed));
}

/* The body one tick in, without a click and with one. The jump key is down in that tick alone. */
static void fill_after_first_tick(const nkb_click_study *study, nkb_body after[2]) {
    nkb_controls controls = nkb_victim_controls(&study->victim, true);
    for (int32_t attacks = 0; attacks < 2; attacks++) {
        after[attacks] = nkb_victim_body(&study->victim);
        nkb_victim_receive(&after[attacks], study->packet);
        (void)nkb_body_step(&after[attacks], &controls, &study->victim.conditions, attacks);
    }
}

/* A crowd gives the same bits as one slide at a time, and is much faster. */
static void sample_slides(void *context, size_t replicate) {
    experiment *job = context;
    const nkb_click_study *study = job->study;
    /* Clicks only bring the farthest point sooner. */
    int32_t ticks = study->unclicked.back_ticks;
    nkb_clicker clicker = clicker_for(job, replicate, ticks);
    nkb_controls controls = nkb_victim_controls(&study->victim, false);
    nkb_body after[2];
    fill_after_first_tick(study, after);

    double saved = 0;
    size_t trials = trials_per_replicate(study);
    for (size_t trial = 0; !job->crowds && trial < trials; trial++) {
        saved += study->unclicked.distance - distance_with(study, nkb_click_ticks(&clicker, trial));
    }
    for (size_t start = 0; job->crowds && start < trials; start += NKB_CROWD_SIZE) {
        nkb_crowd *batch = &job->crowds[replicate];
        for (size_t i = 0; i < NKB_CROWD_SIZE; i++) {
            uint64_t clicks = nkb_click_ticks(&clicker, start + i);
            (void)nkb_crowd_place(batch, i, &after[clicks & 1], &controls, &study->victim.conditions);
            batch->attack_ticks[i] = clicks >> 1;
        }
        nkb_crowds_step(batch, 1, ticks - 1, NKB_PATH_FASTEST, 1);
        for (size_t i = 0; i < NKB_CROWD_SIZE; i++) {
            saved += study->unclicked.distance - fmax(batch->farthest_z[i], 0);
        }
    }
    job->means[replicate] = study->unclicked.distance - saved / (double)trials;
}

static void sample_best_hits(void *context, size_t replicate) {
    experiment *job = context;
    nkb_clicker clicker = clicker_for(job, replicate, job->study->ticks_that_matter);
    uint64_t needed = first_ticks(job->study->ticks_that_matter);
    size_t trials = trials_per_replicate(job->study);
    size_t best = 0;
    for (size_t trial = 0; trial < trials; trial++) {
        best += (nkb_click_ticks(&clicker, trial) & needed) == needed;
    }
    job->means[replicate] = (double)best / (double)trials;
}

static nkb_estimate estimate(const nkb_click_study *study, nkb_click_style style, double cps, nkb_job *sample) {
    experiment job = {study, style, cps, sample == sample_slides ? calloc(REPLICATES, sizeof(nkb_crowd)) : NULL};
    nkb_parallel_for(REPLICATES, study->sampling.threads, sample, &job);
    free(job.crowds);
    double sum = 0;
    for (size_t i = 0; i < REPLICATES; i++) {
        sum += job.means[i];
    }
    double mean = sum / REPLICATES;
    double squares = 0;
    for (size_t i = 0; i < REPLICATES; i++) {
        squares += (job.means[i] - mean) * (job.means[i] - mean);
    }
    return (nkb_estimate){mean, STUDENT_T_95 * sqrt(squares / (REPLICATES - 1) / REPLICATES)};
}

nkb_estimate nkb_slide_at_rate(const nkb_click_study *study, nkb_click_style style, double cps) {
    if (!(cps >= 0 && cps <= NKB_MOST_CPS) || !nkb_click_style_name(style)) {
        return (nkb_estimate){NAN, NAN};
    }
    return estimate(study, style, cps, sample_slides);
}

/* `sign` is 1 for a mean that rises with the rate, and -1 for one that falls. */
static double lowest_rate(const nkb_click_study *study, nkb_click_style style, nkb_job *sample, double sign,
                          double wanted) {
    const double resolution = 0.005;
    double low = 0;
    double high = nkb_rate_for_every_tick(style, study->delay);
    if (isinf(high)) {
        high = NKB_MOST_CPS;
        if (sign * estimate(study, style, high, sample).mean < sign * wanted) {
            return INFINITY;
        }
    }
    while (high - low > resolution) {
        double middle = (low + high) / 2;
        *(sign * estimate(study, style, middle, sample).mean >= sign * wanted ? &high : &low) = middle;
    }
    return high;
}

double nkb_rate_for_best(const nkb_click_study *study, nkb_click_style style, double share_of_hits) {
    const double ticks_a_second = 1000 / NKB_TICK_MS;
    double needed = study->ticks_that_matter;
    if (!(share_of_hits > 0 && share_of_hits <= 1) || !nkb_click_style_name(style)) {
        return NAN;
    }
    if (needed == 0 || share_of_hits == 1) {
        return needed == 0 ? 0 : nkb_rate_for_every_tick(style, study->delay);
    }
    if (style == NKB_REGULAR_CLICKS) {
        return ticks_a_second * (1 - (1 - share_of_hits) / needed);
    }
    if (style == NKB_RANDOM_CLICKS) {
        return -ticks_a_second * log1p(-pow(share_of_hits, 1 / needed));
    }
    return lowest_rate(study, style, sample_best_hits, 1, share_of_hits);
}

double nkb_rate_for_saving(const nkb_click_study *study, nkb_click_style style, double share) {
    if (!(share > 0 && share < 1) || study->ticks_that_matter == 0 || !nkb_click_style_name(style)) {
        return nkb_rate_for_best(study, style, share);
    }
    double unclicked = study->unclicked.distance;
    return lowest_rate(study, style, sample_slides, -1, unclicked - share * (unclicked - study->best_distance));
}
