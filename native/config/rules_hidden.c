/* Finds the rules that never apply, because earlier ones match all their hits. */
#include <string.h>

#include "names.h"
#include "rule_terms.h"
#include "sections.h"

enum {
    /* Enough for NKB_MAX_RULES ordinary rules. With huge lists, the later rules go unchecked. */
    MAX_COMPARISONS = 10000000
};

/* Whether `earlier` matches every fact that `term` matches. */
static bool term_covers(nkb_condition_kind kind, const char *earlier, bool is_pattern, const char *term) {
    if (strcmp(earlier, term) == 0) {
        return true;
    }
    if (!is_pattern) {
        const char *wider = nkb_wider_term(kind, term);
        return wider && strcmp(earlier, wider) == 0;
    }
    /* A ? would match the other pattern's *, and a world's name says nothing of its key. */
    bool is_unclear = (strchr(earlier, '?') && strchr(term, '*')) ||
                      (kind == NKB_IF_WORLD && strchr(term, ':') && !strchr(earlier, ':'));
    return !is_unclear && nkb_pattern_matches(earlier, term);
}

static bool covers_term(const nkb_condition *earlier, nkb_condition_kind kind, const char *term, size_t *work) {
    for (size_t i = 0; i < earlier->count && *work < MAX_COMPARISONS; i++) {
        bool is_pattern = earlier->has_patterns && nkb_is_pattern(earlier->terms[i]);
        *work += is_pattern ? 1 + strlen(earlier->terms[i]) * strlen(term) / 32 : 1;
        if (term_covers(kind, earlier->terms[i], is_pattern, term)) {
            return true;
        }
    }
    return false;
}

/* Whether `earlier` matches every hit that `rule` could get. */
static bool shadows(const nkb_rule *earlier, const nkb_rule *rule, size_t *work) {
    ++*work;
    for (nkb_condition_kind kind = 0; kind < NKB_CONDITION_COUNT; kind++) {
        const nkb_condition *own = &rule->conditions[kind];
        if (earlier->conditions[kind].count == 0) {
            continue;
        }
        if (own->count == 0 || (kind == NKB_IF_PLACEHOLDER && strcmp(earlier->placeholder, rule->placeholder) != 0)) {
            return false;
        }
        for (size_t i = 0; i < own->count; i++) {
            if (!covers_term(&earlier->conditions[kind], kind, own->terms[i], work)) {
                return false;
            }
        }
    }
    return true;
}

/* Each value of the rule's longest list may match a different earlier rule. Returns the last of those, or NULL. */
static const nkb_rule *find_shadowing_rule(const nkb_config *config, const nkb_rule *rule, bool *are_several,
                                           size_t *work) {
    nkb_condition_kind longest = 0;
    for (nkb_condition_kind kind = 0; kind < NKB_CONDITION_COUNT; kind++) {
        longest = rule->conditions[kind].count > rule->conditions[longest].count ? kind : longest;
    }
    nkb_rule part = *rule;
    part.conditions[longest].count = 1;
    const nkb_rule *last = NULL;
    for (size_t i = 0; i < rule->conditions[longest].count; i++, part.conditions[longest].terms++) {
        const nkb_rule *earlier = config->rules;
        while (earlier < rule && !shadows(earlier, &part, work)) {
            earlier++;
        }
        if (earlier == rule || *work >= MAX_COMPARISONS) {
            return NULL;
        }
        *are_several |= last && last != earlier;
        last = !last || earlier > last ? earlier : last;
    }
    return last;
}

void nkb_warn_of_hidden_rules(const nkb_config *config, nkb_problems *problems) {
    size_t work = 0;
    for (size_t i = 0; i < config->rule_count && work < MAX_COMPARISONS; i++) {
        const nkb_rule *rule = &config->rules[i];
        bool are_several = false;
        const nkb_rule *shadowing = find_shadowing_rule(config, rule, &are_several, &work);
        if (shadowing) {
            const char *subject = nkb_pool_print(problems->pool, "%u %u", rule->index, shadowing->index);
            nkb_coded_warning(
                problems, (nkb_location){rule->line, rule->column}, NKB_HIDDEN_RULE, subject,
                "rule %u never applies, because rule %u on line %u %s all its hits first. Move it up, or remove it.",
                rule->index + 1, shadowing->index + 1, shadowing->line,
                are_several ? "and earlier rules match" : "matches");
        }
    }
}
