/* What the plugin shows while an admin tunes in the game. */
#ifndef NKB_TUNING_REPORT_H
#define NKB_TUNING_REPORT_H

#include "nkb/config.h"
#include "nkb/vector.h"

/* A main key in the chat editor. */
typedef struct nkb_editor_row {
    nkb_key key;
    double steps[4]; /* a large and a small one down, then a small and a large one up; NaN if out of the key's range */
} nkb_editor_row;

/* What a velocity does to a player who stands still. */
typedef struct nkb_push_figures {
    double push, lift;    /* in blocks a tick, rounded as they are printed */
    double slide, height; /* in blocks */
} nkb_push_figures;

/* The next main key that has a value in the profile. Start with *position at 0. False after the last. */
bool nkb_next_editor_row(const nkb_named_profile *profile, size_t *position, nkb_editor_row *row);

/* Two lines, which say what a normal and a sprint hit do. */
void nkb_report_usual_hits(const nkb_named_profile *profile, nkb_buffer *out);

nkb_push_figures nkb_figures_of_push(nkb_vector velocity);

#endif
