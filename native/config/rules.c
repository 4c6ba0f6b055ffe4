#include <string.h>

#include "client_versions.h"
#include "fields.h"
#include "model.h"
#include "names.h"
#include "nearest.h"
#include "quote.h"
#include "rule_terms.h"
#include "utf8.h"
#include "values.h"
#include "world_names.h"

enum {
    /* Enough for NKB_MAX_RULES ordinary rules. With huge lists, the later rules go unchecked. */
    MAX_COMPARISONS = 10000000
};

/* Whether `earlier` matches every fact that `term` matches. */
static bool term_covers(nkb_condition_kind kind, const char *earlier, bool is_pattern, const char *term) {
    if (strcmp(earlier, term) == 0 || (kind == NKB_IF_CLIENT && nkb_versions_include(earlier, term))) {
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

/* Warns of each rule whose hits are all matched by earlier rules. */
static void warn_of_hidden_rules(const nkb_config *config, nkb_problems *problems) {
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

#define EXAMPLE "'- {kit: nodebuff, profile: mmc}'"

enum {
    EQUALS_FIELD = NKB_CONDITION_COUNT,
    PROFILE_FIELD,
    FIELD_COUNT
};

typedef struct rule_reader {
    nkb_config *config;
    nkb_problems *problems;
    size_t bytes; /* of all values so far, which aliases can repeat */
} rule_reader;

static bool is_among(const char *term, const char *const *terms) {
    while (*terms && strcmp(*terms, term) != 0) {
        terms++;
    }
    return *terms != NULL;
}

/* A newer game may have effects that are not in our list. */
static void check_effect(nkb_problems *problems, nkb_location location, const char *name) {
    nkb_nearest nearest = {.typed = name};
    for (size_t i = 0; nkb_effect_terms[i] && nkb_has_hint_budget(problems, i) && problems->stored < NKB_MAX_RULES;
         i++) {
        nkb_nearest_offer(&nearest, nkb_effect_terms[i]);
    }
    if (strpbrk(name, "0123456789")) {
        nkb_error(problems, location,
                  "%s is not an effect. Write only the name, such as speed, with no level or number.",
                  nkb_quote(name).text);
    } else if (nearest.name) {
        nkb_error(problems, location, "%s is not an effect. Did you mean '%s'?", nkb_quote(name).text, nearest.name);
    } else {
        nkb_warning(problems, location,
                    "%s is not an effect that NativeKB knows. Use a name from the game's /effect command.",
                    nkb_quote(name).text);
    }
}

static void check_value(nkb_problems *problems, nkb_location location, nkb_condition_kind kind, const char *name,
                        const char *term) {
    const char *mistake = kind == NKB_IF_CLIENT ? nkb_client_mistake(problems->pool, name) : NULL;
    if (kind == NKB_IF_EFFECT && !is_among(term, nkb_effect_terms)) {
        check_effect(problems, location, name);
    } else if (mistake) {
        nkb_error(problems, location, "'client' is %s. %s", nkb_quote(name).text, mistake);
    } else if (kind == NKB_IF_ITEM && !term[strspn(term, "0123456789:")]) {
        nkb_error(problems, location, "'item' is %s. Write the item's name, such as stick.", nkb_quote(name).text);
    } else if (kind == NKB_IF_PERMISSION && strcmp(term, "*") == 0) {
        nkb_error(problems, location,
                  "A rule cannot use the permission '*'. Write your own permission, such as kb.vip.");
    } else if (kind == NKB_IF_PERMISSION && strchr(term, ' ')) {
        nkb_error(problems, location, "%s has a space. Put commas between several permissions.", nkb_quote(name).text);
    }
}

static bool is_within_limit(rule_reader *in, nkb_location location, const char *text) {
    bool was_within = in->bytes <= NKB_MOST_FILE_BYTES;
    in->bytes += strlen(text) + 1;
    if (was_within && in->bytes > NKB_MOST_FILE_BYTES) {
        nkb_error(in->problems, location,
                  "The rules have too many values. The limit is 8 MiB together. Use patterns instead.");
    }
    return in->bytes <= NKB_MOST_FILE_BYTES;
}

static nkb_condition condition_of(rule_reader *in, nkb_location location, nkb_condition_kind kind,
                                  const char *const *names, size_t count) {
    nkb_pool *pool = &in->config->pool;
    const char **terms = nkb_pool_take(pool, count, sizeof(const char *));
    nkb_condition condition = {names, terms, count};
    for (size_t i = 0; i < count; i++) {
        if (!terms || !is_within_limit(in, location, names[i])) {
            return (nkb_condition){0};
        }
        terms[i] = nkb_term_of(pool, kind, names[i]);
        if (!terms[i]) {
            return (nkb_condition){0};
        }
        check_value(in->problems, location, kind, names[i], terms[i]);
        condition.has_patterns |= nkb_is_pattern_term(kind, terms[i]);
    }
    return condition;
}

static nkb_condition read_names(rule_reader *in, nkb_condition_kind kind, const nkb_entry *entry) {
    static const char *const nouns[NKB_CONDITION_COUNT] = {
        "kit", "region", "permission", "potion effect", "held item", "client", [NKB_IF_COMBAT_MODE] = "combat mode"};
    nkb_pool *pool = &in->config->pool;
    const nkb_name_list *list = kind == NKB_IF_WORLD ? nkb_read_worlds(in->problems, entry, pool)
                                                     : nkb_read_name_list(in->problems, entry, nouns[kind], pool);
    return list ? condition_of(in, entry->location, kind, list->names, list->count) : (nkb_condition){0};
}

/* A placeholder's text may have commas, or be empty, so only a YAML list gives several values. */
static nkb_condition read_equals(rule_reader *in, const nkb_entry *entry) {
    bool is_list = entry->value->kind == NKB_LIST && entry->value->first;
    size_t count = is_list ? nkb_entry_count(entry->value) : 1;
    const char **names = nkb_pool_take(&in->config->pool, count, sizeof(const char *));
    const nkb_entry *item = is_list ? entry->value->first : entry;
    for (size_t i = 0; names && i < count; i++, item = item->next) {
        const char *text = item->value->text;
        if (!text || (item->value->kind == NKB_EMPTY && !*text) || nkb_has_control_character(text)) {
            nkb_error(in->problems, entry->location,
                      "'equals' needs one line of text, or a list of texts. Put text with & or # in quotes. For empty "
                      "text, write ''.");
            return (nkb_condition){0};
        }
        names[i] =
            is_within_limit(in, entry->location, text) ? nkb_pool_copy(&in->config->pool, text, strlen(text)) : NULL;
        if (!names[i]) {
            return (nkb_condition){0};
        }
    }
    return names ? condition_of(in, entry->location, NKB_IF_PLACEHOLDER, names, count) : (nkb_condition){0};
}

static const char *read_placeholder(rule_reader *in, const nkb_entry *entry) {
    const char *text = nkb_read_name(in->problems, entry, "placeholder in quotes, such as '%player_name%'");
    if (!text) {
        return NULL;
    }
    const char *first = strchr(text, '%');
    if (first && first == strrchr(text, '%')) {
        nkb_error(in->problems, entry->location, "%s has only one %%. Put one at each end.", nkb_quote(text).text);
    }
    const char *folded = nkb_fold_written_name(in->problems, text);
    if (folded && (strstr(folded, "%nativekb_") || strstr(folded, "nativekb_") == folded)) {
        nkb_error(in->problems, entry->location, "A rule cannot use %s, because the rules decide its value.",
                  nkb_quote(text).text);
    }
    return nkb_pool_print(&in->config->pool, first ? "%s" : "%%%s%%", text);
}

static const char *text_of(nkb_pool *pool, const nkb_rule *rule) {
    nkb_buffer text = {0};
    for (nkb_condition_kind kind = 0; kind < NKB_CONDITION_COUNT; kind++) {
        const nkb_condition *condition = &rule->conditions[kind];
        bool is_text = kind == NKB_IF_PLACEHOLDER;
        if (condition->count > 0) {
            nkb_buffer_print(&text, "%s%s%s", text.length > 0 ? ", " : "",
                             is_text ? rule->placeholder : nkb_condition_names[kind], is_text ? " equals" : "");
        }
        for (size_t i = 0; i < condition->count; i++) {
            nkb_buffer_print(&text, "%s%s", i > 0 ? " or " : " ", *condition->names[i] ? condition->names[i] : "''");
        }
    }
    return nkb_pool_keep(pool, &text);
}

static void refuse_if_incomplete(nkb_problems *problems, const nkb_entry *item, const nkb_field *fields) {
    bool has_condition = false;
    for (size_t i = 0; i < PROFILE_FIELD; i++) {
        has_condition |= fields[i].entry != NULL;
    }
    if (!has_condition) {
        nkb_error(problems, item->location,
                  "This rule has no condition. Add one, such as 'kit: NAME', with no dash before it. To give all hits "
                  "one profile, use 'default-profile'.");
    }
    if (!fields[PROFILE_FIELD].entry) {
        nkb_error(problems, item->location, "This rule has no 'profile'. Add 'profile: NAME', with no dash before it.");
    }
    if (fields[NKB_IF_PLACEHOLDER].entry && !fields[EQUALS_FIELD].entry) {
        nkb_error(problems, item->location, "This rule has 'placeholder' but no 'equals'. Add 'equals: VALUE'.");
    } else if (!fields[NKB_IF_PLACEHOLDER].entry && fields[EQUALS_FIELD].entry) {
        nkb_error(problems, item->location,
                  "This rule has 'equals' but no 'placeholder'. Add placeholder: '%%NAME%%'.");
    }
}

static void read_rule(rule_reader *in, const nkb_entry *item, nkb_rule *rule) {
    static const char *const aliases[NKB_CONDITION_COUNT] = {"kits",    NULL, "permissions", "effects",     "items",
                                                             "clients", NULL, "worlds",      "combat-modes"};
    nkb_field fields[FIELD_COUNT] = {[EQUALS_FIELD] = {"equals"}, [PROFILE_FIELD] = {"profile"}};
    for (nkb_condition_kind kind = 0; kind < NKB_CONDITION_COUNT; kind++) {
        fields[kind] = (nkb_field){nkb_condition_names[kind], aliases[kind]};
    }
    nkb_entry named = *item;
    named.key = "rule";
    if (nkb_read_fields(in->problems, &named, EXAMPLE, fields, FIELD_COUNT)) {
        refuse_if_incomplete(in->problems, item, fields);
    }
    rule->line = item->location.line;
    rule->column = item->location.column;
    for (nkb_condition_kind kind = 0; kind < NKB_CONDITION_COUNT; kind++) {
        if (fields[kind].entry && kind != NKB_IF_PLACEHOLDER) {
            rule->conditions[kind] = read_names(in, kind, fields[kind].entry);
        }
    }
    if (fields[NKB_IF_PLACEHOLDER].entry) {
        rule->placeholder = read_placeholder(in, fields[NKB_IF_PLACEHOLDER].entry);
    }
    if (rule->placeholder && fields[EQUALS_FIELD].entry) {
        rule->conditions[NKB_IF_PLACEHOLDER] = read_equals(in, fields[EQUALS_FIELD].entry);
    }
    if (fields[PROFILE_FIELD].entry) {
        rule->profile = nkb_read_profile_name(in->config, fields[PROFILE_FIELD].entry, in->problems);
    }
    rule->text = text_of(&in->config->pool, rule);
}

void nkb_read_rules(nkb_config *config, const nkb_entry *section, nkb_problems *problems) {
    if (!section || (!section->value->first && section->value->kind != NKB_SCALAR)) {
        return;
    }
    if (section->value->kind != NKB_LIST) {
        nkb_error(problems, section->location,
                  "'rules' must be a list. Start each rule with a dash and a space: " EXAMPLE);
        return;
    }
    size_t count = nkb_entry_count(section->value);
    if (count > NKB_MAX_RULES) {
        nkb_error(problems, section->location,
                  "There are too many rules. The limit is %d. One rule can list many kits.", NKB_MAX_RULES);
        return;
    }
    config->rules = nkb_pool_take(&config->pool, count, sizeof *config->rules);
    rule_reader in = {config, problems};
    for (const nkb_entry *item = section->value->first; config->rules && item && in.bytes <= NKB_MOST_FILE_BYTES;
         item = item->next) {
        nkb_rule *rule = &config->rules[config->rule_count];
        rule->index = (uint32_t)config->rule_count++;
        read_rule(&in, item, rule);
    }
    if (config->rules && problems->errors == 0 && !problems->pool->failed && !config->pool.failed) {
        warn_of_hidden_rules(config, problems);
    }
}

size_t nkb_config_rule_count(const nkb_config *config) {
    return config->rule_count;
}

const nkb_rule *nkb_config_rule(const nkb_config *config, size_t index) {
    return index < config->rule_count ? &config->rules[index] : NULL;
}
