#ifndef NKB_DIFFERENCE_H
#define NKB_DIFFERENCE_H

#include "nkb/config.h"

/* What an edit is allowed to change. */
typedef struct nkb_scope {
    const char *profile, *arena; /* each NULL for none */
    nkb_key key;                 /* of that profile; NKB_KEY_COUNT for anything in it */
    bool default_profile;
    bool additions; /* new profiles and arenas, also in the place of a built-in */
} nkb_scope;

/* The name of something outside the scope that is written differently in the two, or NULL. */
const char *nkb_stray_difference(const nkb_config *before, const nkb_config *after, const nkb_scope *scope);

#endif
