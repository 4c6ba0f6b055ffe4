/* One hit on a running server, in words and as a row of a recording. */
#ifndef NKB_HIT_RECORD_H
#define NKB_HIT_RECORD_H

#include "nkb/apply.h"
#include "nkb/buffer.h"

/* All that is needed to compute the hit again. It is plain data, and outlives the configuration. */
typedef struct nkb_hit_record {
    nkb_profile profile;
    nkb_live_hit live;
    double victim_y;
    nkb_vector server_result; /* for a hit that the profile does not cover; NaN if it is not known */
} nkb_hit_record;

/* Lines on the inputs and, if the profile covers the hit, on each stage's share. */
void nkb_explain_hit(const nkb_hit_record *record, nkb_buffer *out);

/* A row that `replay` reads: the profile's result, or the server's for a hit that was left to it. Nothing if that is
 * not finite. */
void nkb_add_record_row(const nkb_hit_record *record, const char *profile_name, nkb_buffer *out);

#endif
