/* Reads a mapping's keys: our own fixed ones, or the admin's names. Each function reports its own errors. */
#ifndef NKB_FIELDS_H
#define NKB_FIELDS_H

#include "document.h"
#include "nkb/profile.h"

typedef struct nkb_field {
    const char *name;
    const char *alias;      /* NULL for none */
    const nkb_entry *entry; /* filled in; NULL when the key is left out */
} nkb_field;

/* Reads a mapping with fixed keys, merge keys included. `example` shows one, for when the value is something else.
 * False if anything in it was refused, so that a misspelt key is not reported again as a missing one. */
bool nkb_read_fields(nkb_problems *problems, const nkb_entry *owner, const char *example, nkb_field *fields,
                     size_t count);

/* Reports the field if it was left out. `example` is a value for it. */
void nkb_refuse_missing(nkb_problems *problems, const nkb_entry *owner, const nkb_field *field, const char *example);

/* nkb_fold_name for a text of the document. A long one is folded once, however many aliases repeat it. */
const char *nkb_fold_written_name(nkb_problems *problems, const char *name);

/* The root's keys. Each is NULL when left out. */
typedef struct nkb_sections {
    const nkb_entry *default_profile, *profiles, *arenas, *rules;
} nkb_sections;

nkb_sections nkb_read_sections(nkb_problems *problems, const nkb_entry *root);

typedef struct nkb_member {
    const nkb_entry *entry;
    const char *folded_name;
} nkb_member;

typedef struct nkb_members {
    nkb_member *at;
    size_t count;
} nkb_members;

/* Reads a mapping whose keys are the admin's names for a `noun`. `section` may be NULL. False past the limit, or when
 * out of memory. */
bool nkb_read_members(nkb_problems *problems, const nkb_entry *section, const char *noun, size_t limit,
                      nkb_members *members);

/* The profile key with this folded spelling, or NKB_KEY_COUNT. */
nkb_key nkb_find_key(const char *folded);

#endif
