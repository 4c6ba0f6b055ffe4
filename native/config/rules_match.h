/* Compares a rule's conditions with the facts of a hit. */
#ifndef NKB_RULES_MATCH_H
#define NKB_RULES_MATCH_H

#include "nkb/rules.h"
#include "world_names.h"

typedef struct nkb_known_fact {
    const char *name, *value; /* as given */
    const char *term, *wider_term;
    nkb_world_id world;
    const struct nkb_known_fact *next;
} nkb_known_fact;

/* The facts of each kind. */
typedef struct nkb_fact_lists {
    nkb_pool pool;
    const nkb_known_fact *first[NKB_CONDITION_COUNT];
} nkb_fact_lists;

/* The caller frees the pool. */
nkb_fact_lists nkb_read_facts(const nkb_fact *facts, size_t count);

bool nkb_term_matches(const nkb_rule *rule, nkb_condition_kind kind, const char *term, const nkb_known_fact *facts);

/* Also true if the rule has no condition of this kind. */
bool nkb_condition_matches(const nkb_rule *rule, nkb_condition_kind kind, const nkb_fact_lists *facts);

#endif
