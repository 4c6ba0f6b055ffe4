#include <string.h>

#include "editor.h"
#include "fields.h"
#include "names.h"
#include "number.h"
#include "quote.h"
#include "utf8.h"
#include "values.h"
#include "yaml_edit.h"

/* A number or a switch stays without quotes. */
static const char *value_as_yaml(nkb_editor *editor, const nkb_node *value) {
    double number = 0;
    bool is_bare =
        !value->is_quoted && !strchr(value->text, ',') &&
        (nkb_number_parse(value->text, &number) || strcmp(value->text, "on") == 0 || strcmp(value->text, "off") == 0);
    return is_bare ? value->text : nkb_scalar_of(editor, value->text);
}

static bool copy_items(nkb_editor *editor, const nkb_node *mapping, nkb_item *owner) {
    size_t count = nkb_entry_count(mapping);
    nkb_item *items = nkb_pool_take(&editor->pool, count, sizeof *items);
    if (!items || mapping->kind != NKB_MAPPING) {
        return false;
    }
    *owner = (nkb_item){owner->key, NULL, items, count};
    for (const nkb_entry *entry = mapping->first; entry; entry = entry->next, items++) {
        const char *text = entry->value->text;
        *items = (nkb_item){entry->key, text ? value_as_yaml(editor, entry->value) : NULL};
        bool is_text = !nkb_has_control_character(entry->key) && !(text && nkb_has_control_character(text));
        if (!is_text || (!text && !copy_items(editor, entry->value, items))) {
            return false;
        }
    }
    return true;
}

/* A merged profile may replace a built-in, as a typed one may, unless the built-in is in use. */
static bool is_profile_taken(const nkb_config *config, const char *name) {
    const nkb_named_profile *profile = nkb_profile_named(config, name);
    nkb_buffer unused = {.failed = true};
    return profile &&
           (profile->line > 0 || profile->settings.algorithm == NKB_SERVER || !nkb_is_unused(config, profile, &unused));
}

static bool is_arena_taken(const nkb_config *config, const char *name) {
    return nkb_config_find_arena(config, name) != NULL;
}

static bool merge_section(nkb_editor *editor, const nkb_entry *section, const char *key, const char *noun,
                          bool (*is_taken)(const nkb_config *, const char *)) {
    nkb_item members = {0};
    if (section && !copy_items(editor, section->value, &members)) {
        return nkb_refuse_edit(editor, "These %s cannot be written into the file.", key);
    }
    for (size_t i = 0; i < members.count; i++) {
        if (is_taken(editor->before, members.items[i].key)) {
            return nkb_refuse_edit(editor,
                                   "There is already %s %s. Delete it first, or add 'name NAME' to the command. For an "
                                   "import, you can also add 'prefix TEXT'.",
                                   noun, nkb_quote(members.items[i].key).text);
        }
    }
    nkb_add_items(&editor->text, key, members.items, members.count);
    return true;
}

/* On one line. False for a text that cannot be written. */
static bool add_flow(nkb_buffer *yaml, const nkb_node *node) {
    if (node->text) {
        nkb_add_scalar(yaml, node->text);
        return nkb_is_writable_text(node->text);
    }
    bool is_mapping = node->kind == NKB_MAPPING;
    bool is_written = true;
    nkb_buffer_add(yaml, is_mapping ? "{" : "[");
    for (const nkb_entry *entry = node->first; entry && is_written; entry = entry->next) {
        if (is_mapping) {
            nkb_add_scalar(yaml, entry->key);
            nkb_buffer_add(yaml, ": ");
        }
        is_written = (!is_mapping || nkb_is_writable_text(entry->key)) && add_flow(yaml, entry->value);
        nkb_buffer_add(yaml, entry->next ? ", " : "");
    }
    nkb_buffer_add(yaml, is_mapping ? "}" : "]");
    return is_written;
}

/* They go last, so that the file's own rules keep their hits. */
static bool merge_rules(nkb_editor *editor, const nkb_entry *section) {
    size_t index = nkb_config_rule_count(editor->before);
    for (const nkb_entry *rule = section ? section->value->first : NULL; rule; rule = rule->next) {
        if (index >= NKB_MAX_RULES) {
            return nkb_refuse_edit(editor, "There would be too many rules. The limit is %d.", NKB_MAX_RULES);
        }
        nkb_buffer yaml = {0};
        bool is_written = add_flow(&yaml, rule->value);
        const char *text = nkb_pool_keep(&editor->pool, &yaml);
        if (!is_written) {
            return nkb_refuse_edit(editor, "These rules cannot be written into the file.");
        }
        nkb_insert_list_item(&editor->text, "rules", index++, text);
    }
    return true;
}

bool nkb_merge_file(nkb_editor *editor) {
    nkb_problems problems = {.pool = &editor->pool};
    const nkb_entry *root = nkb_document_read(editor->edit->value, strlen(editor->edit->value), &problems);
    nkb_sections sections = root ? nkb_read_sections(&problems, root) : (nkb_sections){0};
    if (!root || problems.errors > 0) {
        return nkb_refuse_edit(editor, "That is not a knockback.yml.");
    }
    const nkb_entry *chosen = sections.default_profile;
    const char *name = chosen ? nkb_read_name(&problems, chosen, "profile name") : NULL;
    if (name) {
        nkb_put_item(&editor->text, NULL, 0, &(nkb_item){"default-profile", nkb_scalar_of(editor, name)});
    }
    editor->scope.default_profile = name != NULL;
    editor->scope.additions = true;
    return merge_section(editor, sections.profiles, "profiles", "a profile", is_profile_taken) &&
           merge_section(editor, sections.arenas, "arenas", "an arena", is_arena_taken) &&
           merge_rules(editor, sections.rules);
}
