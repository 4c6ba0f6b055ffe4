/* A fit in words. */
#ifndef NKB_FIT_FINDINGS_H
#define NKB_FIT_FINDINGS_H

#include "nkb/buffer.h"
#include "nkb/fit.h"

/* Reasons to skip a row, beyond those of nkb_fit_use. */
enum {
    SKIPPED_NO_PACKET = NKB_FIT_USE_COUNT,
    SKIPPED_PROJECTILE,
    SKIPPED_REASON_COUNT,
};

typedef struct nkb_recording {
    const char *name;
    nkb_observation *hits;
    size_t count;
    size_t skipped[SKIPPED_REASON_COUNT];
} nkb_recording;

void nkb_add_findings(const nkb_recording *recording, const nkb_fit_result *result, nkb_buffer *out);
void nkb_explain_no_fit(const nkb_recording *recording, const nkb_fit_result *result, nkb_buffer *out);
void nkb_explain_too_few(const nkb_recording *recording, nkb_buffer *out);

#endif
