/* Reads an edit from a chat command's words. */
#ifndef NKB_EDIT_WORDS_H
#define NKB_EDIT_WORDS_H

#include "nkb/edit.h"
#include "pool.h"

/* The first word is the subcommand's name. The edit points into `pool`. False after appending the reason. */
bool nkb_read_edit(const char *const *words, size_t count, nkb_edit *edit, nkb_pool *pool, nkb_buffer *refusal);

#endif
