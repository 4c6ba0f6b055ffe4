/* Compares what two configurations have written. */
#ifndef NKB_PUBLIC_DIFFERENCE_H
#define NKB_PUBLIC_DIFFERENCE_H

#include "nkb/rules.h"

/* A profile's keys that are no nkb_key, numbered on from those. */
enum {
    NKB_WHOLE_PROFILE = NKB_KEY_COUNT,
    NKB_ALGORITHM_KEY,
    NKB_EXTENDS_KEY,
    NKB_DESCRIPTION_KEY,
};

/* `key` is an nkb_key or one of the three keys above. A value that both only inherit counts as the same. */
bool nkb_is_key_written_alike(const nkb_named_profile *a, const nkb_named_profile *b, unsigned key);

/* Whether two arenas have the same world and region. */
bool nkb_is_same_place(const nkb_arena *a, const nkb_arena *b);

/* Whether two rules have the same conditions, as written, and the same profile. */
bool nkb_is_same_rule(const nkb_rule *a, const nkb_rule *b);

#endif
