/* Lines up text in columns. */
#ifndef NKB_COLUMNS_H
#define NKB_COLUMNS_H

#include "nkb/buffer.h"

/* Appends `rows`, whose cells end in tabs and whose lines end in newlines, with each column padded. Frees `rows`. */
void nkb_add_columns(nkb_buffer *out, nkb_buffer *rows);

#endif
