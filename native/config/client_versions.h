/* Versions of the Java client, as a rule's `client` names them: 1.20.4, 1.20, 1.9-1.20.4 or 1.20.5+. */
#ifndef NKB_CLIENT_VERSIONS_H
#define NKB_CLIENT_VERSIONS_H

#include "pool.h"

/* What is wrong with a folded text, as a sentence for the admin. NULL for a version or a range. */
const char *nkb_versions_mistake(const char *folded);

/* The term for a folded text that has no mistake. In a rule, 1.20 is every 1.20.x, and 1.8 is older clients too. One
 * client is only ever 1.20 or 1.8 itself. NULL when out of memory. */
const char *nkb_versions_term(nkb_pool *pool, const char *folded, bool is_in_rule);

bool nkb_is_versions_term(const char *term);

/* Both are false unless both terms are versions. */
bool nkb_versions_overlap(const char *term, const char *other);
bool nkb_versions_include(const char *wide, const char *term);

#endif
