/* The file's `rules`, which choose a profile from facts about a hit, such as the victim's kit. The first rule that
 * matches wins. If none does, ask world.h. docs/rules.md describes each condition.
 *
 *     nkb_fact facts[] = {{"kit", "nodebuff"}, {"world", "duels_1"}};
 *     const nkb_rule *rule;
 *     if (nkb_match_rule(config, facts, 2, &rule) == NKB_OK && rule) {
 *         puts(rule->profile->name);
 *     }
 *
 * The configuration owns its rules. They never change, so any number of threads may match at once. */
#ifndef NKB_RULES_H
#define NKB_RULES_H

#include "nkb/config.h"

enum {
    NKB_MAX_RULES = 2000 /* in one file */
};

/* What a rule can ask. All but the item are about the victim. */
typedef enum nkb_condition_kind {
    NKB_IF_KIT,         /* their kit in a practice plugin */
    NKB_IF_WORLDGUARD,  /* the id of a WorldGuard region that they are in */
    NKB_IF_PERMISSION,  /* a permission that they were given */
    NKB_IF_EFFECT,      /* a potion effect, by its old or new name */
    NKB_IF_ITEM,        /* what the attacker holds, by its old or new name */
    NKB_IF_CLIENT,      /* "bedrock", "java", or versions such as "1.8", "1.9-1.20.4" or "1.20.5+" */
    NKB_IF_PLACEHOLDER, /* a PlaceholderAPI text; the condition's values are those of the rule's `equals` */
    NKB_IF_WORLD,       /* their world */
    NKB_IF_COMBAT_MODE, /* their modeset in OldCombatMechanics */
    NKB_CONDITION_COUNT
} nkb_condition_kind;

/* Each kind's key in the file, such as "kit", indexed by nkb_condition_kind. The list ends with NULL. */
extern const char *const nkb_condition_names[];

/* The usual values of NKB_IF_CLIENT. The list ends with NULL. */
extern const char *const nkb_client_terms[];

/* What is wrong with a value of NKB_IF_CLIENT, as a constant sentence. NULL for nothing, or when out of memory. */
const char *nkb_check_client(const char *text);

/* Appends the value of NKB_IF_CLIENT for a Java client's protocol number, such as "1.20.3-1.20.4" for 765. */
void nkb_add_protocol_versions(nkb_buffer *out, int protocol);

/* One condition of a rule. It holds if any of its values matches a fact. */
typedef struct nkb_condition {
    const char *const *names; /* the values, as written */
    const char *const *terms; /* the same values in the form that is compared, such as in lower case */
    size_t count;             /* of each array; 0 if the rule does not have this condition */
    bool has_patterns;        /* at least one value has a wildcard */
} nkb_condition;

typedef struct nkb_rule {
    uint32_t index;                                /* for nkb_config_rule, counted from 0; messages count from 1 */
    uint32_t line, column;                         /* in the file, counted from 1 */
    const char *text;                              /* its conditions in words, such as "kit a or b, world duels_*" */
    const char *placeholder;                       /* such as "%player_name%"; NULL for none */
    nkb_condition conditions[NKB_CONDITION_COUNT]; /* indexed by kind; all must hold */
    const nkb_named_profile *profile;              /* never NULL */
} nkb_rule;

/* One thing that is true of a hit, such as {"effect", "FAST_DIGGING"}. The name is one of nkb_condition_names, or a
 * rule's `placeholder` exactly; any other is ignored. A name may come several times. A world's value is as for
 * nkb_world_open. A client's may be a range, which matches each rule that has any of those versions. */
typedef struct nkb_fact {
    const char *name, *value;
} nkb_fact;

/* The file's rules in order. NULL for an index past the end. */
size_t nkb_config_rule_count(const nkb_config *config);
const nkb_rule *nkb_config_rule(const nkb_config *config, size_t index);

/* Sets *rule to the first rule whose conditions all hold for the `count` facts, or to NULL if there is none. It
 * allocates while it runs, and returns NKB_OK or NKB_NO_MEMORY. */
nkb_status nkb_match_rule(const nkb_config *config, const nkb_fact *facts, size_t count, const nkb_rule **rule);

/* Appends warning lines for rules that can never match on a server. `possible` lists what the server has: its loaded
 * worlds, its items if you know them, its combat modes, and the clients that can join. Add one fact, with any value,
 * for each of kit, worldguard and placeholder that it supports. Sets `messages->failed` when out of memory. */
void nkb_warn_of_unmatched_rules(const nkb_config *config, const nkb_fact *possible, size_t count,
                                 nkb_buffer *messages);

/* The same, as data. */
void nkb_find_unmatched_rules(const nkb_config *config, const nkb_fact *possible, size_t count,
                              nkb_problem_list *warnings);

#endif
