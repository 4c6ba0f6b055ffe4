#ifndef NKB_EDIT_REPORT_H
#define NKB_EDIT_REPORT_H

#include "nkb/edit.h"
#include "pool.h"

/* Reads an edit from a chat command's words, the subcommand's name first. The edit points into `pool`. False
 * after appending the reason. */
bool nkb_read_edit(const char *const *words, size_t count, nkb_edit *edit, nkb_pool *pool, nkb_buffer *refusal);

/* What an edit has done, in blocks where it changed a key. */
void nkb_report_edit(const nkb_config *before, const nkb_config *after, const nkb_edit *edit, nkb_buffer *out);

#endif
