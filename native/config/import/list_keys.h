/* The names that people give the usual values, such as "Extra Horizontal", "knockbackExtraHorizontal" and "EH". */
#ifndef NKB_IMPORT_LIST_KEYS_H
#define NKB_IMPORT_LIST_KEYS_H

#include <stddef.h>

#include "nkb/settings.h"

/* A piece of a longer text. */
typedef struct nkb_label {
    const char *text;
    size_t length;
} nkb_label;

/* Cuts a very long text short. */
nkb_label nkb_label_of(const char *text);

/* NKB_KEY_COUNT unless every word is understood, so that "rod horizontal" is never taken for "horizontal". */
nkb_key nkb_list_key(nkb_label label);

/* The same for a key inside a section such as `extra`. */
nkb_key nkb_list_key_in(const char *section, const char *key);

/* A usual value that the label mentions or misspells, and that `is_given` (by key; may be NULL) does not have.
 * NKB_KEY_COUNT for none. */
nkb_key nkb_list_similar_key(nkb_label label, const bool *is_given);

/* Whether it has only filler words, such as "knockback settings". */
bool nkb_is_filler(nkb_label label);

/* Whether one of its words names a part of the knockback, such as "rod" or "sprint". */
bool nkb_names_special_hit(nkb_label label);

/* Whether it is a heading such as "knockback" or "profiles". */
bool nkb_is_about_knockback(nkb_label label);

#endif
