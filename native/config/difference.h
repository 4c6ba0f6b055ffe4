#ifndef NKB_DIFFERENCE_H
#define NKB_DIFFERENCE_H

#include "nkb/config.h"

/* A profile's keys that are no nkb_key, numbered on from those. */
enum {
    NKB_WHOLE_PROFILE = NKB_KEY_COUNT,
    NKB_ALGORITHM_KEY,
    NKB_EXTENDS_KEY,
    NKB_DESCRIPTION_KEY,
};

/* What an edit is allowed to change. */
typedef struct nkb_scope {
    const char *profile, *arena; /* each NULL for none */
    unsigned key;                /* of that profile: an nkb_key, or one of the above */
    bool default_profile;
    bool additions; /* new profiles and arenas, also in the place of a built-in */
} nkb_scope;

/* The name of something outside the scope that is written differently in the two, or NULL. */
const char *nkb_stray_difference(const nkb_config *before, const nkb_config *after, const nkb_scope *scope);

#endif
