/* Changes a knockback.yml as its owner would: every other byte stays, comments, order, spelling and encoding included.
 */
#ifndef NKB_EDIT_H
#define NKB_EDIT_H

#include "nkb/config.h"

typedef enum nkb_edit_kind {
    NKB_CREATE_PROFILE, /* `name`, which extends `profile` */
    NKB_COPY_PROFILE,   /* `name`, with the values that `profile` has now */
    NKB_DELETE_PROFILE, /* `name` */
    NKB_SET_KEY,        /* `name`, `key`, `value` and perhaps `more`; a value such as +0.1 or -=5% is a change */
    NKB_UNSET_KEY,      /* `name`, `key` and perhaps `more` */
    NKB_SET_DEFAULT,    /* `profile` */
    NKB_BIND_ARENA,     /* `name`, `profile`, and what changes of `world`, `region` and `drops_region` */
    NKB_UNBIND_ARENA,   /* `name` */
    NKB_MERGE_FILE,     /* `value`, a file that an import, a tuning or a fit has written; its names must be free */
    NKB_ADD_RULE,       /* `profile`, `conditions`, and the `rule_number` that it gets, or 0 to put it last */
    NKB_REMOVE_RULE,    /* `rule_number` */
} nkb_edit_kind;

typedef struct nkb_key_edit {
    const char *key, *value;
} nkb_key_edit;

/* All text is as the admin typed it. Members that the kind does not name are NULL. */
typedef struct nkb_edit {
    nkb_edit_kind kind;
    const char *name, *profile;
    const char *key, *value;
    const char *world;
    const nkb_region *region;
    bool drops_region;
    const nkb_key_edit *more; /* further keys, which change together with the first or not at all */
    size_t more_count;
    nkb_buffer *warnings;           /* unless NULL, gets the new file's warnings, so that nobody has to load it again */
    const nkb_key_edit *conditions; /* commas separate several values */
    size_t condition_count;
    size_t rule_number; /* counted from 1 */
} nkb_edit;

/* `before` must have been loaded from `bytes`. On NKB_OK, `edited` holds the new file and the caller owns *after,
 * which differs from `before` in nothing but the edit. Otherwise the reason is appended to `refusal`. */
nkb_status nkb_config_edit(const nkb_config *before, const void *bytes, size_t size, const nkb_edit *edit,
                           nkb_buffer *edited, nkb_config **after, nkb_buffer *refusal);

/* The edit's keys count from 0 to `more_count`. */
static inline nkb_key_edit nkb_edit_key_at(const nkb_edit *edit, size_t index) {
    return index == 0 ? (nkb_key_edit){edit->key, edit->value} : edit->more[index - 1];
}

/* The key with this spelling, or NKB_KEY_COUNT. */
nkb_key nkb_key_named(const char *name);

#endif
