/* Changes a knockback.yml as a person would. Every other byte stays: comments, order, spelling and encoding. An edit
 * takes the file's bytes and gives new bytes, which you save.
 *
 *     nkb_edit edit = {.kind = NKB_SET_KEY, .name = "combo", .key = "friction", .value = "1.8"};
 *     nkb_buffer edited = {0}, refusal = {0};
 *     nkb_config *after;
 *     if (nkb_config_edit(config, bytes, size, &edit, &edited, &after, &refusal) == NKB_OK) {
 *         fwrite(edited.data, 1, edited.length, stdout);
 *         nkb_config_free(after);
 *     }
 *     nkb_buffer_free(&edited);
 *     nkb_buffer_free(&refusal);
 */
#ifndef NKB_EDIT_H
#define NKB_EDIT_H

#include "nkb/config.h"

/* What to change. Each comment names the members of nkb_edit that the kind uses. */
typedef enum nkb_edit_kind {
    NKB_CREATE_PROFILE, /* adds the profile `name`, which extends `profile` */
    NKB_COPY_PROFILE,   /* adds the profile `name`, with the values that `profile` has now */
    NKB_DELETE_PROFILE, /* deletes the profile `name` */
    NKB_SET_KEY,        /* sets `key` to `value` in the profile `name`, and each of `more` */
    NKB_UNSET_KEY,      /* removes `key` from the profile `name`, and each of `more` */
    NKB_SET_DEFAULT,    /* makes `profile` the default */
    NKB_BIND_ARENA,     /* adds or changes the arena `name`: `profile`, and any of `world`, `region`, `drops_region` */
    NKB_UNBIND_ARENA,   /* deletes the arena `name` */
    NKB_MERGE_FILE,     /* merges the YAML in `value`, which must have new names only; its rules go last */
    NKB_ADD_RULE,       /* adds a rule with `conditions` and `profile`, as `rule_number`, or last if that is 0 */
    NKB_REMOVE_RULE,    /* deletes rule `rule_number` */
} nkb_edit_kind;

/* A key and its value, as text. */
typedef struct nkb_key_edit {
    const char *key, *value;
} nkb_key_edit;

/* Start from {0}, and set only the members that the kind uses. Give text as the admin typed it: the edit checks it
 * and quotes it for YAML. */
typedef struct nkb_edit {
    nkb_edit_kind kind;
    const char *name, *profile; /* the name of a new profile or arena has 256 bytes at most */
    const char *key, *value;    /* a value such as "+0.1", "-=0.1" or "-5%" is relative to the present one */
    const char *world;          /* names or patterns, with commas between; NULL keeps the arena's */
    const nkb_region *region;   /* two opposite corners, in any order; NULL keeps the arena's */
    bool drops_region;          /* makes the arena the whole world */
    const nkb_key_edit *more;   /* `more_count` further keys; all the keys change together, or none does */
    size_t more_count;
    nkb_buffer *warnings;           /* for any kind: unless NULL, the new file's warnings are appended to it */
    const nkb_key_edit *conditions; /* `condition_count` of them; commas separate several values */
    size_t condition_count;
    size_t rule_number;         /* counted from 1 */
    nkb_problem_list *problems; /* for any kind: unless NULL, it is replaced by the new file's warnings, as data */
} nkb_edit;

/* Makes one edit. `before` must have been loaded from `bytes`; neither changes. `edited` must start empty. On NKB_OK
 * it holds the new file, and you own *after: that file, loaded. Returns NKB_INVALID if the edit is not valid, would
 * leave the file with errors, or would change anything else through a YAML anchor. After that or NKB_NO_MEMORY,
 * *after is NULL, `edited` is unspecified, and the reason is appended to `refusal`. Free both buffers in every case. */
nkb_status nkb_config_edit(const nkb_config *before, const void *bytes, size_t size, const nkb_edit *edit,
                           nkb_buffer *edited, nkb_config **after, nkb_buffer *refusal);

/* Index 0 is the edit's own `key` and `value`, and 1 to `more_count` are those in `more`. It is not checked. */
static inline nkb_key_edit nkb_edit_key_at(const nkb_edit *edit, size_t index) {
    return index == 0 ? (nkb_key_edit){edit->key, edit->value} : edit->more[index - 1];
}

/* The key with this name, in any spelling that the file accepts, such as "totalHorizontal". NKB_KEY_COUNT for any
 * other text, which includes "algorithm", "extends" and "description". */
nkb_key nkb_key_named(const char *name);

#endif
