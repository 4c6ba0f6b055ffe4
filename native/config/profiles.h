#ifndef NKB_PROFILES_H
#define NKB_PROFILES_H

#include "document.h"
#include "model.h"

/* Fills in the built-ins and the `profiles` section, which may be NULL. False when loading cannot go on. */
bool nkb_read_profiles(nkb_config *config, const nkb_entry *section, nkb_problems *problems);

/* The profile that an entry's value names. NULL after an error. */
const nkb_named_profile *nkb_read_profile_name(const nkb_config *config, const nkb_entry *entry,
                                               nkb_problems *problems);

#endif
