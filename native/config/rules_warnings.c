/* Warns of the rules that can never match on this server. */
#include "model.h"
#include "nearest.h"
#include "problems.h"
#include "quote.h"
#include "rules_match.h"

enum {
    MAX_WARNINGS = 10 /* about single rules */
};

static nkb_problem start_warning(const nkb_rule *rule) {
    nkb_problem warning = {NKB_WARNING, NKB_UNMATCHED_RULE, rule->line, rule->column};
    nkb_buffer_print(&warning.text, "rule %u ", rule->index + 1);
    return warning;
}

/* One warning for all the rules that lack the same plugin. */
static void warn_of_missing_plugin(const nkb_config *config, const nkb_fact_lists *server, nkb_condition_kind kind,
                                   const char *cause, nkb_problem_list *warnings) {
    const nkb_rule *first = NULL;
    size_t others = 0;
    for (size_t i = 0; i < config->rule_count; i++) {
        const nkb_rule *rule = &config->rules[i];
        if (kind == NKB_IF_CLIENT ? !nkb_condition_matches(rule, kind, server)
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

static void warn_of_item(const nkb_rule *rule, const char *name, const nkb_known_fact *items,
                         nkb_problem_list *warnings) {
    nkb_nearest nearest = {.typed = name};
    for (const nkb_known_fact *item = items; item; item = item->next) {
        nkb_nearest_offer(&nearest, item->value);
    }
    nkb_problem warning = start_warning(rule);
    nkb_buffer_print(&warning.text, "asks for %s, but this server has no such item.", nkb_quote(name).text);
    if (nearest.name) {
        nkb_buffer_print(&warning.text, " Did you mean %s?", nkb_quote(nearest.name).text);
    }
    nkb_add_problem(warnings, warning);
}

static void warn_of_unknown_names(const nkb_config *config, const nkb_fact_lists *server, nkb_problem_list *warnings) {
    const nkb_known_fact *items = server->first[NKB_IF_ITEM];
    size_t count = 0;
    for (size_t i = 0; i < config->rule_count && count <= MAX_WARNINGS; i++) {
        const nkb_rule *rule = &config->rules[i];
        const nkb_condition *held = &rule->conditions[NKB_IF_ITEM];
        for (size_t j = 0; items && j < held->count && count <= MAX_WARNINGS; j++) {
            if (!nkb_term_matches(rule, NKB_IF_ITEM, held->terms[j], items) && count++ < MAX_WARNINGS) {
                warn_of_item(rule, held->names[j], items, warnings);
            }
        }
        if (!nkb_condition_matches(rule, NKB_IF_WORLD, server) && count++ < MAX_WARNINGS) {
            nkb_problem warning = start_warning(rule);
            nkb_buffer_print(&warning.text, "matches no loaded world. It starts to work when a world %s loads.",
                             nkb_quote(rule->conditions[NKB_IF_WORLD].names[0]).text);
            nkb_add_problem(warnings, warning);
        }
    }
    if (count > MAX_WARNINGS) {
        nkb_problem more = {NKB_WARNING, NKB_MORE_PROBLEMS};
        nkb_buffer_add(&more.text, "More rules ask for a world or an item that is missing.");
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
    };
    nkb_fact_lists server = nkb_read_facts(possible, count);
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
