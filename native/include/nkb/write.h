/* Writes a new knockback.yml. Call these in this order. Every text must be one line of UTF-8. */
#ifndef NKB_WRITE_H
#define NKB_WRITE_H

#include "nkb/config.h"

/* Starts the file. `default_profile` may be NULL. */
void nkb_write_head(nkb_buffer *yaml, const char *default_profile);

/* With a `base`, which may be NULL, the profile extends it and holds only the keys that differ. Without, it holds
 * the formula's keys, and the others that differ from their defaults. */
void nkb_write_profile(nkb_buffer *yaml, const char *name, const char *description, const nkb_settings *settings,
                       const nkb_named_profile *base);

void nkb_write_arena(nkb_buffer *yaml, bool is_first, const char *name, const char *world, const char *profile);

#endif
