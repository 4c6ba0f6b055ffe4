/* A term is the normalised form in which a rule's value is compared with a hit's. */
#ifndef NKB_RULE_TERMS_H
#define NKB_RULE_TERMS_H

#include "nkb/rules.h"
#include "pool.h"

/* Ends in NULL. */
extern const char *const nkb_effect_terms[];

/* An effect's or an item's old name gives the term of its new one. NULL when out of memory. */
const char *nkb_term_of(nkb_pool *pool, nkb_condition_kind kind, const char *text);

/* The same for a fact's value. */
const char *nkb_fact_term_of(nkb_pool *pool, nkb_condition_kind kind, const char *text);

/* nkb_check_client, in a pool that notes a lack of memory. */
const char *nkb_client_mistake(nkb_pool *pool, const char *text);

/* A second term that is true whenever this one is, such as "java" for "1.8". NULL for none. */
const char *nkb_wider_term(nkb_condition_kind kind, const char *term);

/* Whether the term is a pattern, in a condition that takes them. */
bool nkb_is_pattern_term(nkb_condition_kind kind, const char *term);

#endif
