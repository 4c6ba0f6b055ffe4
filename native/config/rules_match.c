#include "rules_match.h"

#include <string.h>

#include "choices.h"
#include "model.h"
#include "pattern.h"
#include "rule_terms.h"
#include "world_names.h"

static void add_fact(nkb_fact_lists *lists, nkb_fact given) {
    int found = strchr(given.name, '%') ? NKB_IF_PLACEHOLDER : nkb_find_choice(given.name, nkb_condition_names);
    nkb_known_fact *fact = found < 0 ? NULL : nkb_pool_take(&lists->pool, 1, sizeof *fact);
    if (!fact) {
        return;
    }
    nkb_condition_kind kind = (nkb_condition_kind)found;
    *fact = (nkb_known_fact){given.name, given.value, nkb_term_of(&lists->pool, kind, given.value)};
    if (fact->term && (kind != NKB_IF_WORLD || nkb_identify_world(&lists->pool, given.value, &fact->world))) {
        fact->wider_term = nkb_wider_term(kind, fact->term);
        fact->next = lists->first[kind];
        lists->first[kind] = fact;
    }
}

nkb_fact_lists nkb_read_facts(const nkb_fact *facts, size_t count) {
    nkb_fact_lists lists = {0};
    for (size_t i = 0; i < count; i++) {
        add_fact(&lists, facts[i]);
    }
    return lists;
}

bool nkb_term_matches(const nkb_rule *rule, nkb_condition_kind kind, const char *term, const nkb_known_fact *facts) {
    bool is_pattern = rule->conditions[kind].has_patterns && nkb_is_pattern(term);
    bool matches = false;
    for (const nkb_known_fact *fact = facts; fact && !matches; fact = fact->next) {
        if (kind == NKB_IF_WORLD) {
            matches = nkb_world_matches(term, fact->world);
        } else if (is_pattern) {
            matches = nkb_pattern_matches(term, fact->term);
        } else if (kind != NKB_IF_PLACEHOLDER || strcmp(fact->name, rule->placeholder) == 0) {
            matches = strcmp(term, fact->term) == 0 || (fact->wider_term && strcmp(term, fact->wider_term) == 0);
        }
    }
    return matches;
}

bool nkb_condition_matches(const nkb_rule *rule, nkb_condition_kind kind, const nkb_fact_lists *facts) {
    const nkb_condition *condition = &rule->conditions[kind];
    for (size_t i = 0; i < condition->count; i++) {
        if (nkb_term_matches(rule, kind, condition->terms[i], facts->first[kind])) {
            return true;
        }
    }
    return condition->count == 0;
}

static bool rule_matches(const nkb_rule *rule, const nkb_fact_lists *facts) {
    nkb_condition_kind kind = 0;
    while (kind < NKB_CONDITION_COUNT && nkb_condition_matches(rule, kind, facts)) {
        kind++;
    }
    return kind == NKB_CONDITION_COUNT;
}

nkb_status nkb_match_rule(const nkb_config *config, const nkb_fact *facts, size_t count, const nkb_rule **rule) {
    nkb_fact_lists known = nkb_read_facts(facts, count);
    bool has_failed = known.pool.failed;
    *rule = NULL;
    for (size_t i = 0; i < config->rule_count && !has_failed && !*rule; i++) {
        *rule = rule_matches(&config->rules[i], &known) ? &config->rules[i] : NULL;
    }
    nkb_pool_free(&known.pool);
    return has_failed ? NKB_NO_MEMORY : NKB_OK;
}
