/* Named numbers, written as aligned text or as one JSON object. */
#ifndef NKB_FIGURES_H
#define NKB_FIGURES_H

#include "nkb/buffer.h"

typedef struct nkb_figure {
    const char *key; /* shown with spaces for its underscores */
    double value;    /* NaN for none */
    const char *unit;
} nkb_figure;

void nkb_add_figures(nkb_buffer *out, const nkb_figure *figures, size_t count, bool as_json);

#endif
