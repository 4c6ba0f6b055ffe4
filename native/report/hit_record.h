/* What became of one hit on a running server. It is plain data, and outlives the configuration. */
#ifndef NKB_HIT_RECORD_H
#define NKB_HIT_RECORD_H

#include "nkb/buffer.h"
#include "nkb/takeover.h"

typedef struct nkb_hit_record {
    nkb_server_hit server;
    double victim_y;
    int32_t assigned;       /* the index of the victim's own profile, or -1 */
    int32_t profile, arena; /* the indexes that applied; the arena is -1 for none */
    nkb_verdict verdict;
    nkb_takeover takeover;
} nkb_hit_record;

/* Lines on the inputs and each stage's share, or on why the hit was left alone. */
void nkb_explain_hit(const nkb_hit_record *record, nkb_buffer *out);

/* A line on a velocity that went out, with its packet. */
void nkb_explain_sent(nkb_vector sent, nkb_buffer *out);

/* A row that `replay` reads: the profile's result, or for a player's hit that was left alone, the server's. Nothing for
 * other hits. */
void nkb_add_record_row(const nkb_hit_record *record, const char *profile_name, nkb_buffer *out);

#endif
