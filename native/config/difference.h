#ifndef NKB_DIFFERENCE_H
#define NKB_DIFFERENCE_H

#include "nkb/difference.h"

/* What an edit is allowed to change. */
typedef struct nkb_scope {
    const char *profile, *arena;     /* each NULL for none */
    unsigned key;                    /* of that profile: an nkb_key, or one of those in nkb/difference.h */
    size_t added_rule, removed_rule; /* counted from 1; 0 for none */
    bool default_profile;
    bool additions; /* new profiles and arenas, also in the place of a built-in */
} nkb_scope;

/* The name of something outside the scope that is written differently in the two, or NULL. */
const char *nkb_unintended_change(const nkb_config *before, const nkb_config *after, const nkb_scope *scope);

#endif
