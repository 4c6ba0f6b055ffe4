/* Compares the rules with facts: a hit's, to find its rule, and a server's, to warn of rules that can never match. */
#include <string.h>

#include "client_versions.h"
#include "model.h"
#include "names.h"
#include "nearest.h"
#include "nkb/rules.h"
#include "problems.h"
#include "quote.h"
#include "rule_terms.h"
#include "world_names.h"

typedef struct known_fact {
    const char *name, *value; /* as given */
    const char *term, *wider_term;
    nkb_world_id world;
    const struct known_fact *next;
} known_fact;

/* The facts of each kind. */
typedef struct fact_lists {
    nkb_pool pool;
    const known_fact *first[NKB_CONDITION_COUNT];
} fact_lists;

static void add_fact(fact_lists *lists, nkb_fact given) {
    int found = strchr(given.name, '%') ? NKB_IF_PLACEHOLDER : nkb_find_choice(given.name, nkb_condition_names);
    known_fact *fact = found < 0 ? NULL : nkb_pool_take(&lists->pool, 1, sizeof *fact);
    if (!fact) {
        return;
    }
    nkb_condition_kind kind = (nkb_condition_kind)found;
    *fact = (known_fact){given.name, given.value, nkb_fact_term_of(&lists->pool, kind, given.value)};
    if (fact->term && (kind != NKB_IF_WORLD || nkb_identify_world(&lists->pool, given.value, &fact->world))) {
        fact->wider_term = nkb_wider_term(kind, fact->term);
        fact->next = lists->first[kind];
        lists->first[kind] = fact;
    }
}

/* The caller frees the pool. */
static fact_lists read_facts(const nkb_fact *facts, size_t count) {
    fact_lists lists = {0};
    for (size_t i = 0; i < count; i++) {
        add_fact(&lists, facts[i]);
    }
    return lists;
}

static bool term_matches(const nkb_rule *rule, nkb_condition_kind kind, const char *term, const known_fact *facts) {
    bool is_pattern = rule->conditions[kind].has_patterns && nkb_is_pattern(term);
    bool matches = false;
    for (const known_fact *fact = facts; fact && !matches; fact = fact->next) {
        if (kind == NKB_IF_WORLD) {
            matches = nkb_world_matches(term, fact->world);
        } else if (kind == NKB_IF_CLIENT && nkb_is_versions_term(term)) {
            matches = nkb_versions_overlap(term, fact->term);
        } else if (is_pattern) {
            matches = nkb_pattern_matches(term, fact->term);
        } else if (kind != NKB_IF_PLACEHOLDER || strcmp(fact->name, rule->placeholder) == 0) {
            matches = strcmp(term, fact->term) == 0 || (fact->wider_term && strcmp(term, fact->wider_term) == 0);
        }
    }
    return matches;
}

/* Also true if the rule has no condition of this kind. */
static bool condition_matches(const nkb_rule *rule, nkb_condition_kind kind, const fact_lists *facts) {
    const nkb_condition *condition = &rule->conditions[kind];
    for (size_t i = 0; i < condition->count; i++) {
        if (term_matches(rule, kind, condition->terms[i], facts->first[kind])) {
            return true;
        }
    }
    return condition->count == 0;
}

static bool rule_matches(const nkb_rule *rule, const fact_lists *facts) {
    nkb_condition_kind kind = 0;
    while (kind < NKB_CONDITION_COUNT && condition_matches(rule, kind, facts)) {
        kind++;
    }
    return kind == NKB_CONDITION_COUNT;
}

nkb_status nkb_match_rule(const nkb_config *config, const nkb_fact *facts, size_t count, const nkb_rule **rule) {
    fact_lists known = read_facts(facts, count);
    bool has_failed = known.pool.failed;
    *rule = NULL;
    for (size_t i = 0; i < config->rule_count && !has_failed && !*rule; i++) {
        *rule = rule_matches(&config->rules[i], &known) ? &config->rules[i] : NULL;
    }
    nkb_pool_free(&known.pool);
    return has_failed ? NKB_NO_MEMORY : NKB_OK;
}

enum {
    MAX_WARNINGS = 10 /* about single rules */
};

static nkb_problem start_warning(const nkb_rule *rule) {
    nkb_problem warning = {NKB_WARNING, NKB_UNMATCHED_RULE, rule->line, rule->column};
    nkb_buffer_print(&warning.text, "rule %u ", rule->index + 1);
    return warning;
}

/* One warning for all the rules that lack the same plugin. */
static void warn_of_missing_plugin(const nkb_config *config, const fact_lists *server, nkb_condition_kind kind,
                                   const char *cause, nkb_problem_list *warnings) {
    const nkb_rule *first = NULL;
    size_t others = 0;
    for (size_t i = 0; i < config->rule_count; i++) {
        const nkb_rule *rule = &config->rules[i];
        if (kind == NKB_IF_CLIENT ? !condition_matches(rule, kind, server)
                                  : rule->conditions[kind].count > 0 && !server->first[kind]) {
            others += first != NULL;
            first = first ? first : rule;
        }
    }
    if (!first) {
        return;
    }
    nkb_problem warning = start_warning(first);
    if (others > 0) {
        nkb_buffer_print(&warning.text, "and %zu more ", others);
    }
    nkb_buffer_print(&warning.text, "cannot match, because %s.", cause);
    nkb_add_problem(warnings, warning);
}

static void warn_of_name(const nkb_rule *rule, const char *name, const known_fact *known, const char *lack,
                         nkb_problem_list *warnings) {
    nkb_nearest nearest = {.typed = name};
    for (const known_fact *fact = known; fact; fact = fact->next) {
        nkb_nearest_offer(&nearest, fact->value);
    }
    nkb_problem warning = start_warning(rule);
    nkb_buffer_print(&warning.text, "asks for %s, but %s.", nkb_quote(name).text, lack);
    if (nearest.name) {
        nkb_buffer_print(&warning.text, " Did you mean %s?", nkb_quote(nearest.name).text);
    }
    nkb_add_problem(warnings, warning);
}

static void warn_of_unknown_names(const nkb_config *config, const fact_lists *server, nkb_problem_list *warnings) {
    static const char *const lacks[NKB_CONDITION_COUNT] = {
        [NKB_IF_ITEM] = "this server has no such item",
        [NKB_IF_COMBAT_MODE] = "OldCombatMechanics has no such modeset",
    };
    size_t count = 0;
    for (size_t i = 0; i < config->rule_count && count <= MAX_WARNINGS; i++) {
        const nkb_rule *rule = &config->rules[i];
        for (nkb_condition_kind kind = 0; kind < NKB_CONDITION_COUNT; kind++) {
            const nkb_condition *condition = &rule->conditions[kind];
            const known_fact *known = lacks[kind] ? server->first[kind] : NULL;
            for (size_t j = 0; known && j < condition->count && count <= MAX_WARNINGS; j++) {
                if (!term_matches(rule, kind, condition->terms[j], known) && count++ < MAX_WARNINGS) {
                    warn_of_name(rule, condition->names[j], known, lacks[kind], warnings);
                }
            }
        }
        if (!condition_matches(rule, NKB_IF_WORLD, server) && count++ < MAX_WARNINGS) {
            nkb_problem warning = start_warning(rule);
            nkb_buffer_print(&warning.text, "matches no loaded world. It starts to work when a world %s loads.",
                             nkb_quote(rule->conditions[NKB_IF_WORLD].names[0]).text);
            nkb_add_problem(warnings, warning);
        }
    }
    if (count > MAX_WARNINGS) {
        nkb_problem more = {NKB_WARNING, NKB_MORE_PROBLEMS};
        nkb_buffer_add(&more.text, "More rules ask for a world, an item or a combat mode that is missing.");
        nkb_add_problem(warnings, more);
    }
}

void nkb_find_unmatched_rules(const nkb_config *config, const nkb_fact *possible, size_t count,
                              nkb_problem_list *warnings) {
    static const char *const causes[NKB_CONDITION_COUNT] = {
        [NKB_IF_KIT] = "no supported practice plugin is running. Another plugin can set a kit with /kb kit PLAYER KIT",
        [NKB_IF_WORLDGUARD] = "WorldGuard is not running on this server",
        [NKB_IF_CLIENT] =
            "ViaVersion is not running on this server. Every Java player counts as having the server's version",
        [NKB_IF_PLACEHOLDER] = "PlaceholderAPI is not running on this server",
        [NKB_IF_COMBAT_MODE] = "OldCombatMechanics 2.0 or newer is not running on this server",
    };
    fact_lists server = read_facts(possible, count);
    for (nkb_condition_kind kind = 0; kind < NKB_CONDITION_COUNT; kind++) {
        if (causes[kind]) {
            warn_of_missing_plugin(config, &server, kind, causes[kind], warnings);
        }
    }
    warn_of_unknown_names(config, &server, warnings);
    warnings->failed |= server.pool.failed;
    nkb_pool_free(&server.pool);
}

void nkb_warn_of_unmatched_rules(const nkb_config *config, const nkb_fact *possible, size_t count,
                                 nkb_buffer *messages) {
    nkb_problem_list warnings = {0};
    nkb_find_unmatched_rules(config, possible, count, &warnings);
    nkb_print_and_free_problems(&warnings, config->file_name, messages);
}
