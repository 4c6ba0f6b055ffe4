/* Compares what is written in two configurations, to list what a reload or an edit changed. Look up the same
 * profile, arena or rule in each, and pass the two here. No call can fail. */
#ifndef NKB_PUBLIC_DIFFERENCE_H
#define NKB_PUBLIC_DIFFERENCE_H

#include "nkb/rules.h"

/* The keys of a profile that are not an nkb_key. Their numbers follow those of nkb_key. */
enum {
    NKB_WHOLE_PROFILE = NKB_KEY_COUNT, /* stands for no single key */
    NKB_ALGORITHM_KEY,                 /* `algorithm` */
    NKB_EXTENDS_KEY,                   /* `extends` */
    NKB_DESCRIPTION_KEY,               /* `description` */
};

/* True if both profiles set the key to the same value, or if both only inherit it, whatever they inherit. `key` must
 * be an nkb_key or one of the constants above. NKB_WHOLE_PROFILE always gives true. */
bool nkb_is_key_written_alike(const nkb_named_profile *a, const nkb_named_profile *b, unsigned key);

/* True if two arenas have the same region and the same `world` text, letter case included. */
bool nkb_is_same_place(const nkb_arena *a, const nkb_arena *b);

/* True if two rules have the same conditions, as written, and their profiles have the same name. */
bool nkb_is_same_rule(const nkb_rule *a, const nkb_rule *b);

#endif
