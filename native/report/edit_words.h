/* Reads an edit from a chat command's words. */
#ifndef NKB_EDIT_WORDS_H
#define NKB_EDIT_WORDS_H

#include "nkb/edit.h"
#include "pool.h"

/* The first word is the subcommand's name. The edit points into `pool`. False after appending the reason. */
bool nkb_read_edit(const char *const *words, size_t count, nkb_edit *edit, nkb_pool *pool, nkb_buffer *refusal);

/* The keys that a new rule takes besides nkb_condition_names and its profile. The list ends with NULL. */
extern const char *const nkb_other_rule_keys[];

/* Where a command's sender stands. */
typedef struct nkb_place {
    const char *world; /* NULL for a sender who is not a player */
    double at[3];
} nkb_place;

/* Takes the words after `bind ARENA PROFILE`, and returns them with the sender's place put in for "here", ~ and a
 * missing world. An arena that exists keeps its world, unless they use "here" or ~. The result is in `pool`, and ends
 * with NULL. Returns NULL after appending the reason. */
const char **nkb_fill_in_place(const char *const *words, size_t count, const nkb_place *sender, bool is_new_arena,
                               nkb_pool *pool, nkb_buffer *refusal);

#endif
