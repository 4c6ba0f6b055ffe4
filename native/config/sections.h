/* Reads the file's sections into a configuration. */
#ifndef NKB_SECTIONS_H
#define NKB_SECTIONS_H

#include "document.h"
#include "model.h"

/* Fills in the built-ins and the `profiles` section, which may be NULL. False when loading cannot go on. */
bool nkb_read_profiles(nkb_config *config, const nkb_entry *section, nkb_problems *problems);

/* The profile that an entry's value names. NULL after an error. */
const nkb_named_profile *nkb_read_profile_name(const nkb_config *config, const nkb_entry *entry,
                                               nkb_problems *problems);

/* Reads the `arenas` section, which may be NULL, once the profiles have been read. */
void nkb_read_arenas(nkb_config *config, const nkb_entry *section, nkb_problems *problems);

/* `section` may be NULL. The profiles must have been read. */
void nkb_read_rules(nkb_config *config, const nkb_entry *section, nkb_problems *problems);

/* Warns of each rule whose hits are all matched by earlier rules. */
void nkb_warn_of_hidden_rules(const nkb_config *config, nkb_problems *problems);

#endif
