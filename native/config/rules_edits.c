#include <string.h>

#include "editor.h"
#include "names.h"
#include "yaml_edit.h"

/* `a, b` and `[a, b]` become a list. */
static void add_value(nkb_editor *editor, const char *text, nkb_buffer *yaml) {
    size_t length = strlen(text);
    if (text[0] == '[' && text[length - 1] == ']' && (length > 2 || strchr(text, ','))) {
        text++;
        length -= 2;
    }
    bool is_list = memchr(text, ',', length) != NULL;
    const char *separator = "";
    nkb_buffer_add(yaml, is_list ? "[" : "");
    for (const char *end = text + length; text < end;) {
        text += strspn(text, ", ");
        size_t size = strcspn(text, ",");
        size = size < (size_t)(end - text) ? size : (size_t)(end - text);
        const char *name = size > 0 ? nkb_pool_copy(&editor->pool, text, size) : NULL;
        if (name) {
            nkb_buffer_add(yaml, separator);
            nkb_add_scalar(yaml, name);
            separator = ", ";
        }
        text += size;
    }
    nkb_buffer_add(yaml, is_list ? "]" : "");
}

static const char *rule_as_yaml(nkb_editor *editor, const nkb_named_profile *profile) {
    nkb_buffer yaml = {0};
    nkb_buffer_add(&yaml, "{");
    for (size_t i = 0; i < editor->edit->condition_count; i++) {
        nkb_key_edit typed = editor->edit->conditions[i];
        nkb_add_scalar(&yaml, typed.key);
        nkb_buffer_add(&yaml, ": ");
        if (!*typed.value || nkb_find_choice(typed.key, (const char *[]){"placeholder", "equals", NULL}) >= 0) {
            nkb_add_scalar(&yaml, typed.value);
        } else {
            add_value(editor, typed.value, &yaml);
        }
        nkb_buffer_add(&yaml, ", ");
    }
    nkb_buffer_print(&yaml, "profile: %s}", nkb_scalar_of(editor, profile->name));
    return nkb_pool_keep(&editor->pool, &yaml);
}

bool nkb_add_rule(nkb_editor *editor) {
    const nkb_edit *edit = editor->edit;
    size_t count = nkb_config_rule_count(editor->before);
    const nkb_named_profile *profile = nkb_config_find_profile(editor->before, edit->profile, editor->refusal);
    if (!profile) {
        return false;
    }
    if (edit->rule_number > count + 1) {
        return nkb_refuse_edit(editor, "There is no position %zu. Type a number from 1 to %zu.", edit->rule_number,
                               count + 1);
    }
    for (size_t i = 0; i < edit->condition_count; i++) {
        if (!nkb_can_be_written(editor, edit->conditions[i].key) ||
            !nkb_can_be_written(editor, edit->conditions[i].value)) {
            return false;
        }
    }
    editor->scope.added_rule = edit->rule_number > 0 ? edit->rule_number : count + 1;
    nkb_insert_list_item(&editor->text, "rules", editor->scope.added_rule - 1, rule_as_yaml(editor, profile));
    return true;
}

bool nkb_remove_rule(nkb_editor *editor) {
    size_t number = editor->edit->rule_number;
    if (number == 0 || number > nkb_config_rule_count(editor->before)) {
        return nkb_refuse_edit(editor, "There is no rule %zu. Type /kb rule list to see the numbers.", number);
    }
    editor->scope.removed_rule = number;
    nkb_remove_list_item(&editor->text, "rules", number - 1);
    return true;
}
