#include "fields.h"

#include <stdio.h>
#include <string.h>

#include "name_table.h"
#include "names.h"
#include "nearest.h"
#include "number.h"
#include "quote.h"
#include "utf8.h"

/* Visits a mapping's own entries and then those that it merges, so the first entry for a key is the one that counts. */
typedef struct walk {
    nkb_problems *problems;
    void (*visit)(struct walk *walk, const nkb_node *mapping, const nkb_entry *entry);
} walk;

static void walk_mapping(walk *walker, const nkb_node *mapping);

static void walk_merged(walk *walker, const nkb_entry *merge, const nkb_node *source) {
    if (source->kind == NKB_MAPPING) {
        walk_mapping(walker, source);
    } else {
        nkb_error(walker->problems, merge->location,
                  "'<<' must be followed by an alias. Write '<<: *anchor' or '<<: [*one, *two]'.");
    }
}

static void walk_mapping(walk *walker, const nkb_node *mapping) {
    const nkb_entry *merge = NULL;
    for (const nkb_entry *entry = mapping->first; entry && !nkb_has_too_many_errors(walker->problems);
         entry = entry->next) {
        if (!nkb_is_merge_key(entry)) {
            walker->visit(walker, mapping, entry);
        } else if (merge) {
            nkb_error(walker->problems, entry->location,
                      "'<<' is already on line %u. Use it only once, as in '<<: [*one, *two]'.", merge->location.line);
        } else {
            merge = entry;
        }
    }
    if (merge && merge->value->kind == NKB_LIST) {
        for (const nkb_entry *item = merge->value->first; item; item = item->next) {
            walk_merged(walker, merge, item->value);
        }
    } else if (merge) {
        walk_merged(walker, merge, merge->value);
    }
}

static bool lacks_space_after_colon(const char *text) {
    return text && (strchr(text, ':') || strchr(text, '=') || strstr(text, "\xEF\xBC\x9A" /* full-width colon */));
}

static void walk_value(walk *walker, const nkb_entry *owner, const char *example) {
    const nkb_node *node = owner->value;
    if (node->kind == NKB_MAPPING) {
        walk_mapping(walker, node);
    } else if (lacks_space_after_colon(node->text)) {
        nkb_error(walker->problems, owner->location,
                  "%s is not 'key: value'. Write a normal colon and a space after each key.",
                  nkb_quote(node->text).text);
    } else if (node->kind != NKB_EMPTY) {
        nkb_quoted key = nkb_quote(owner->key ? owner->key : "");
        nkb_error(walker->problems, owner->location, "%s must contain keys, not %s. For example, write %s.",
                  owner->key ? key.text : "The file", node->kind == NKB_LIST ? "a list" : "a single value", example);
    }
}

/* Text pasted from a web page. YAML takes these spaces as part of the key. */
static bool refuse_odd_indentation(nkb_problems *problems, const nkb_entry *entry) {
    bool is_odd = nkb_starts_with_odd_space(entry->key);
    if (is_odd) {
        nkb_error(
            problems, entry->location,
            "This line is indented with special spaces, probably from a web page. Delete them and type normal spaces.");
    }
    return is_odd;
}

/* Only a mapping's own keys must differ: they override merged ones. */
static void refuse_if_repeated(nkb_problems *problems, bool same_mapping, const nkb_entry *first,
                               const nkb_entry *entry) {
    if (same_mapping && first != entry) {
        nkb_error(problems, entry->location, "%s is repeated. Line %u already has %s. Remove or rename one.",
                  nkb_quote(entry->key).text, first->location.line, nkb_quote(first->key).text);
    }
}

static bool is_spelling(const char *folded, const char *name, const char *alias) {
    return nkb_key_is(folded, name) || (alias && nkb_key_is(folded, alias));
}

nkb_key nkb_find_key(const char *folded) {
    nkb_key key = 0;
    while (key < NKB_KEY_COUNT && !is_spelling(folded, nkb_key_describe(key)->name, nkb_key_describe(key)->alias)) {
        key++;
    }
    return key;
}

enum {
    MAX_FIELDS = NKB_KEY_COUNT + 3
};

typedef struct field_walk {
    walk base;
    nkb_field *fields;
    size_t count;
    const nkb_node *parents[MAX_FIELDS];
} field_walk;

static void advise_on_unknown_key(const field_walk *walker, const nkb_node *mapping, const nkb_entry *entry,
                                  const char *folded, nkb_buffer *advice) {
    nkb_nearest nearest = {.typed = entry->key};
    size_t candidates = nkb_has_hint_budget(walker->base.problems, walker->count) ? walker->count : 0;
    for (size_t i = 0; i < candidates; i++) {
        nkb_nearest_offer(&nearest, walker->fields[i].name);
    }
    bool tries_aliases = !nearest.has_close_name;
    for (size_t i = 0; tries_aliases && i < candidates; i++) {
        if (walker->fields[i].alias) {
            nkb_nearest_offer(&nearest, walker->fields[i].alias);
        }
    }
    double number = 0;
    if (entry->value->kind == NKB_EMPTY && nkb_number_parse(entry->key, &number)) {
        nkb_buffer_add(
            advice,
            "Inside { }, a comma ends the value. Write decimals with a point, and write a corner as [x, y, z].");
    } else if (lacks_space_after_colon(entry->key)) {
        nkb_buffer_add(advice, "Write a normal colon and a space after each key.");
    } else if (nkb_find_key(folded) != NKB_KEY_COUNT) {
        nkb_buffer_add(advice, "It belongs in a profile. Indent it below the profile's name, under 'profiles'.");
    } else if (nearest.name) {
        nkb_buffer_print(advice, "Did you mean '%s'?", nearest.name);
    } else if (entry->value->kind == NKB_EMPTY && mapping->is_flow) {
        nkb_buffer_add(advice, "Inside { }, a comma ends the value. Write a list as [a, b], and put text in quotes.");
    } else {
        const size_t max_listed = 12;
        for (size_t i = 0; walker->count <= max_listed && i < walker->count; i++) {
            nkb_buffer_print(advice, "%s%s", i == 0 ? "Check the indentation. You can use these keys here: " : ", ",
                             walker->fields[i].name);
        }
        nkb_buffer_add(advice,
                       walker->count > max_listed
                           ? "Check the spelling and the indentation. The 'show' command lists a profile's keys."
                           : ".");
    }
}

static void refuse_unknown_key(const field_walk *walker, const nkb_node *mapping, const nkb_entry *entry,
                               const char *folded) {
    nkb_problems *problems = walker->base.problems;
    nkb_buffer advice = {0};
    if (problems->omitted == 0) {
        advise_on_unknown_key(walker, mapping, entry, folded, &advice);
    }
    nkb_error(problems, entry->location, "Unknown key %s. %s", nkb_quote(entry->key).text,
              nkb_pool_keep(problems->pool, &advice));
}

static void visit_field(walk *base, const nkb_node *mapping, const nkb_entry *entry) {
    field_walk *walker = (field_walk *)base;
    nkb_key_buffer scratch;
    const char *folded = nkb_fold_key_in(&scratch, entry->key);
    if (refuse_odd_indentation(base->problems, entry)) {
        return;
    }
    for (size_t i = 0; i < walker->count; i++) {
        nkb_field *field = &walker->fields[i];
        if (!is_spelling(folded, field->name, field->alias)) {
            continue;
        }
        if (field->entry) {
            refuse_if_repeated(base->problems, walker->parents[i] == mapping, field->entry, entry);
        } else {
            field->entry = entry;
            walker->parents[i] = mapping;
        }
        return;
    }
    refuse_unknown_key(walker, mapping, entry, folded);
}

bool nkb_read_fields(nkb_problems *problems, const nkb_entry *owner, const char *example, nkb_field *fields,
                     size_t count) {
    size_t errors = problems->errors;
    field_walk walker = {.base = {problems, visit_field}, .fields = fields, .count = count};
    walk_value(&walker.base, owner, example);
    return problems->errors == errors;
}

const char *nkb_fold_written_name(nkb_problems *problems, const char *name) {
    char address[32];
    if (strlen(name) < sizeof address) {
        return nkb_fold_name(problems->pool, name);
    }
    (void)snprintf(address, sizeof address, "%p", (const void *)name);
    char *folded = nkb_name_table_get(&problems->folded_names, address);
    if (!folded) {
        folded = nkb_fold_name(problems->pool, name);
        const char *key = nkb_pool_copy(problems->pool, address, strlen(address));
        (void)(key && nkb_name_table_put(&problems->folded_names, problems->pool, key, folded));
    }
    return folded;
}

void nkb_refuse_missing(nkb_problems *problems, const nkb_entry *owner, const nkb_field *field, const char *example) {
    if (!field->entry) {
        nkb_error(problems, owner->location, "%s has no '%s'. Add '%s: %s'.", nkb_quote(owner->key).text, field->name,
                  field->name, example);
    }
}

nkb_sections nkb_read_sections(nkb_problems *problems, const nkb_entry *root) {
    nkb_field fields[] = {{"default-profile"}, {"profiles"}, {"arenas"}, {"rules"}};
    (void)nkb_read_fields(problems, root, "'default-profile: vanilla'", fields, sizeof fields / sizeof *fields);
    return (nkb_sections){fields[0].entry, fields[1].entry, fields[2].entry, fields[3].entry};
}

typedef struct member_walk {
    walk base;
    const char *noun;
    nkb_members *members;
    const nkb_node **parents;
    size_t capacity;
    nkb_name_table by_name;
    bool is_past_limit;
} member_walk;

static void visit_member(walk *base, const nkb_node *mapping, const nkb_entry *entry) {
    member_walk *walker = (member_walk *)base;
    nkb_problems *problems = base->problems;
    const char *folded = walker->is_past_limit ? NULL : nkb_fold_written_name(problems, entry->key);
    if (!folded || refuse_odd_indentation(problems, entry)) {
        return;
    }
    nkb_members *members = walker->members;
    const nkb_member *first = nkb_name_table_get(&walker->by_name, folded);
    if (first) {
        refuse_if_repeated(problems, walker->parents[first - members->at] == mapping, first->entry, entry);
    } else if (!*folded || nkb_has_control_character(entry->key)) {
        nkb_error(problems, entry->location, "%s cannot be a name. Write one line of text.",
                  nkb_quote(entry->key).text);
    } else if (members->count == walker->capacity) {
        nkb_error(problems, entry->location, "There are too many %ss. The limit is %zu.", walker->noun,
                  walker->capacity);
        walker->is_past_limit = true;
    } else {
        walker->parents[members->count] = mapping;
        members->at[members->count] = (nkb_member){entry, folded};
        (void)nkb_name_table_put(&walker->by_name, problems->pool, folded, &members->at[members->count++]);
    }
}

bool nkb_read_members(nkb_problems *problems, const nkb_entry *section, const char *noun, size_t limit,
                      nkb_members *members) {
    *members = (nkb_members){0};
    if (!section) {
        return true;
    }
    member_walk walker = {.base = {problems, visit_member}, .noun = noun, .members = members};
    walker.capacity = section->value->values < limit ? section->value->values : limit;
    members->at = nkb_pool_take(problems->pool, walker.capacity, sizeof *members->at);
    walker.parents = nkb_pool_take(problems->pool, walker.capacity, sizeof(const nkb_node *));
    if (members->at && walker.parents) {
        walk_value(&walker.base, section, "'my-name:' on a line of its own, with its keys indented below");
    }
    return !walker.is_past_limit && !problems->pool->failed;
}
