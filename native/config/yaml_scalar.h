/* Writes text into YAML, in quotes where it needs them. */
#ifndef NKB_YAML_SCALAR_H
#define NKB_YAML_SCALAR_H

#include "nkb/buffer.h"

/* Appends any one line of text as a scalar that reads back the same, in a block or between braces. */
void nkb_add_scalar(nkb_buffer *yaml, const char *text);

#endif
