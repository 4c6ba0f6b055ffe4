#include <stdlib.h>
#include <string.h>

#include "config_report.h"
#include "nkb/difference.h"
#include "quote.h"

enum {
    MAX_LINES = 10, /* of removed rules, of changed ones, and of added ones */
    UNPAIRED = NKB_MAX_RULES
};

void nkb_report_matched_rule(const nkb_config *config, const nkb_rule *rule, nkb_buffer *out) {
    nkb_buffer_print(out, "rule %u (%s:%u): %s", rule->index + 1, nkb_config_file_name(config), rule->line, rule->text);
}

void nkb_report_rules(const nkb_config *config, nkb_buffer *out) {
    nkb_buffer_add(out, nkb_config_rule_count(config) > 0 ? "Rules (the first that matches is used):\n" : "");
    for (size_t i = 0; i < nkb_config_rule_count(config); i++) {
        const nkb_rule *rule = nkb_config_rule(config, i);
        nkb_buffer_print(out, "  %zu: profile %s, %s\n", i + 1, rule->profile->name, rule->text);
    }
}

static void print_rule(const char *verb, const nkb_rule *rule, nkb_buffer *out) {
    nkb_buffer_print(out, "%s rule %u: profile %s for %s.\n", verb, rule->index + 1,
                     nkb_quote(rule->profile->name).text, nkb_quote(rule->text).text);
}

void nkb_report_rule_edit(const nkb_config *before, const nkb_config *after, const nkb_edit *edit, nkb_buffer *out) {
    bool is_added = edit->kind == NKB_ADD_RULE;
    const nkb_config *longer = is_added ? after : before;
    size_t number = edit->rule_number > 0 ? edit->rule_number : nkb_config_rule_count(longer);
    print_rule(is_added ? "Added" : "Removed", nkb_config_rule(longer, number - 1), out);
    nkb_buffer_add(out, number < nkb_config_rule_count(longer) ? "The rules after it have new numbers.\n" : "");
}

/* For each rule of one file, the index of the other file's, or UNPAIRED. */
typedef struct pairing {
    uint16_t of_old[NKB_MAX_RULES], of_new[NKB_MAX_RULES];
} pairing;

static bool has_same_conditions(const nkb_rule *a, const nkb_rule *b) {
    return strcmp(a->text, b->text) == 0;
}

static void pair_rules(const nkb_config *before, const nkb_config *after,
                       bool (*belong_together)(const nkb_rule *, const nkb_rule *), pairing *pairs) {
    size_t old_count = nkb_config_rule_count(before);
    for (size_t now = 0; now < nkb_config_rule_count(after); now++) {
        for (size_t old = 0; old < old_count && pairs->of_new[now] == UNPAIRED; old++) {
            if (pairs->of_old[old] == UNPAIRED &&
                belong_together(nkb_config_rule(before, old), nkb_config_rule(after, now))) {
                pairs->of_old[old] = (uint16_t)now;
                pairs->of_new[now] = (uint16_t)old;
            }
        }
    }
}

static void print_overflow(const char *verb, size_t count, nkb_buffer *out) {
    if (count > MAX_LINES) {
        nkb_buffer_print(out, "%s %zu more rule%s.\n", verb, count - MAX_LINES, nkb_plural(count - MAX_LINES));
    }
}

static bool print_unpaired(const char *verb, const nkb_config *config, const uint16_t *partners, nkb_buffer *out) {
    size_t count = 0;
    for (size_t i = 0; i < nkb_config_rule_count(config); i++) {
        if (partners[i] == UNPAIRED && ++count <= MAX_LINES) {
            print_rule(verb, nkb_config_rule(config, i), out);
        }
    }
    print_overflow(verb, count, out);
    return count > 0;
}

static void print_changed(const nkb_config *before, const nkb_config *after, const pairing *pairs, nkb_buffer *out) {
    size_t count = 0;
    uint32_t last_index = 0;
    bool is_reordered = false;
    for (size_t i = 0; i < nkb_config_rule_count(after); i++) {
        const nkb_rule *now = nkb_config_rule(after, i);
        const nkb_rule *old = nkb_config_rule(before, pairs->of_new[i]);
        if (!old) {
            continue;
        }
        is_reordered |= old->index < last_index;
        last_index = old->index;
        if (!nkb_is_same_rule(old, now) && ++count <= MAX_LINES) {
            nkb_buffer_print(out, "Changed rule %zu for %s: profile %s -> %s.\n", i + 1, nkb_quote(now->text).text,
                             nkb_quote(old->profile->name).text, nkb_quote(now->profile->name).text);
        }
    }
    print_overflow("Changed", count, out);
    nkb_buffer_add(out, is_reordered ? "Changed the order of the rules.\n" : "");
}

bool nkb_report_rule_changes(const nkb_config *before, const nkb_config *after, nkb_buffer *out) {
    pairing *pairs = malloc(sizeof *pairs);
    if (!pairs) {
        out->failed = true;
        return false;
    }
    for (size_t i = 0; i < NKB_MAX_RULES; i++) {
        pairs->of_old[i] = pairs->of_new[i] = UNPAIRED;
    }
    pair_rules(before, after, nkb_is_same_rule, pairs);
    pair_rules(before, after, has_same_conditions, pairs);
    bool has_removals = print_unpaired("Removed", before, pairs->of_old, out);
    print_changed(before, after, pairs, out);
    print_unpaired("Added", after, pairs->of_new, out);
    free(pairs);
    return has_removals;
}
