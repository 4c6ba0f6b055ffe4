/* A fit's recorded hits: how their numbers were rounded, by a spreadsheet or by the game's protocol, and what the fit
 * found. */
#ifndef NKB_RECORDING_H
#define NKB_RECORDING_H

#include "nkb/buffer.h"
#include "nkb/fit.h"

/* Reasons to skip a row, beyond those of nkb_fit_use. */
enum {
    SKIPPED_NO_PACKET = NKB_FIT_USE_COUNT,
    SKIPPED_PROJECTILE,
    SKIPPED_NO_VELOCITY,
    SKIPPED_REASON_COUNT,
};

typedef enum nkb_quantity {
    NKB_POSITIONS,
    NKB_YAWS,
    NKB_VELOCITIES,
    NKB_RESULTS,
    NKB_QUANTITY_COUNT,
} nkb_quantity;

typedef struct nkb_recording {
    const char *name;
    nkb_observation *hits;
    size_t count;
    size_t skipped[SKIPPED_REASON_COUNT];
    size_t guessed;     /* hits that have no velocity */
    double result_step; /* to which the results are rounded, where they stand in for packets; else 0 */
    unsigned rounded;   /* a bit for each nkb_quantity whose rounding the hits allow for */
} nkb_recording;

void nkb_add_findings(const nkb_recording *recording, const nkb_fit_result *result, nkb_buffer *out);
void nkb_explain_no_fit(const nkb_recording *recording, const nkb_fit_result *result, nkb_buffer *out);
void nkb_explain_too_few(const nkb_recording *recording, nkb_buffer *out);

/* The last decimal that any of the values uses, such as 0.001. 0 if they are whole, or have more than five. */
double nkb_rounding_step(const double *values, size_t count);

/* Sets how far rounding can move each hit under these settings, and which quantities cause it. NULL takes the numbers
 * as exact. */
void nkb_allow_for_rounding(nkb_recording *recording, const nkb_settings *settings);

#endif
