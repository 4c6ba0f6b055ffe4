/* The `rules` list, which chooses a profile by facts about a hit. It comes before the arenas. */
#ifndef NKB_RULES_H
#define NKB_RULES_H

#include "nkb/config.h"

enum {
    NKB_MAX_RULES = 2000
};

typedef enum nkb_condition_kind {
    NKB_IF_KIT,
    NKB_IF_WORLDGUARD,
    NKB_IF_PERMISSION,
    NKB_IF_EFFECT,
    NKB_IF_ITEM,
    NKB_IF_CLIENT,
    NKB_IF_PLACEHOLDER, /* its values are those of `equals` */
    NKB_IF_WORLD,
    NKB_CONDITION_COUNT
} nkb_condition_kind;

/* Their keys, in that order, and then NULL. */
extern const char *const nkb_condition_names[];

/* Holds when any of its values does. */
typedef struct nkb_condition {
    const char *const *names; /* as written */
    const char *const *terms; /* as compared */
    size_t count;             /* 0 where the rule does not ask */
    bool has_patterns;
} nkb_condition;

typedef struct nkb_rule {
    uint32_t index; /* for nkb_config_rule; messages count from 1 */
    uint32_t line, column;
    const char *text;        /* its conditions in words, such as "kit a or b, world duels_*" */
    const char *placeholder; /* such as "%player_name%"; NULL for none */
    nkb_condition conditions[NKB_CONDITION_COUNT];
    const nkb_named_profile *profile;
} nkb_rule;

/* One thing that is true of a hit, such as {"effect", "FAST_DIGGING"}. The name is a condition's key, or a placeholder
 * as a rule has it. A world is named as for nkb_world_open. A name may come several times. */
typedef struct nkb_fact {
    const char *name, *value;
} nkb_fact;

size_t nkb_config_rule_count(const nkb_config *config);
const nkb_rule *nkb_config_rule(const nkb_config *config, size_t index);

/* Sets *rule to the first rule whose conditions all hold, or to NULL. Fails only when out of memory. */
nkb_status nkb_match_rule(const nkb_config *config, const nkb_fact *facts, size_t count, const nkb_rule **rule);

/* Appends warning lines for rules that cannot match on a server. `possible` has its loaded worlds, its items if they
 * are known, the clients that can join, and any value for each of kit, worldguard and placeholder that it can give. */
void nkb_warn_of_unmatched_rules(const nkb_config *config, const nkb_fact *possible, size_t count,
                                 nkb_buffer *messages);

#endif
