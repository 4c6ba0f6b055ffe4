#include "nkb/edit.h"

#include <string.h>

#include "editor.h"
#include "encoding.h"
#include "names.h"
#include "profiles.h"
#include "quote.h"
#include "yaml_edit.h"

static bool set_default(nkb_editor *editor) {
    const nkb_named_profile *profile = nkb_config_find_profile(editor->before, editor->edit->profile, editor->refusal);
    if (profile) {
        nkb_put_item(&editor->text, NULL, 0, &(nkb_item){"default-profile", nkb_scalar_of(editor, profile->name)});
        editor->scope.default_profile = true;
    }
    return profile != NULL;
}

static bool change_text(nkb_editor *editor) {
    const nkb_edit *edit = editor->edit;
    if (edit->kind == NKB_MERGE_FILE) {
        return nkb_merge_file(editor);
    }
    const char *const typed[] = {edit->name, edit->profile, edit->key, edit->value, edit->world};
    for (size_t i = 0; i < sizeof typed / sizeof *typed; i++) {
        if (typed[i] && !nkb_can_be_written(editor, typed[i])) {
            return false;
        }
    }
    bool (*const changes[])(nkb_editor *) = {nkb_add_profile, nkb_add_profile, nkb_delete_profile, nkb_change_key,
                                             nkb_change_key,  set_default,     nkb_bind_arena,     nkb_unbind_arena,
                                             nkb_merge_file,  nkb_add_rule,    nkb_remove_rule};
    return (size_t)edit->kind < sizeof changes / sizeof *changes && changes[edit->kind](editor);
}

static bool has_text_edit(const nkb_editor *editor, const nkb_named_profile *profile) {
    const char *value = editor->edit->kind == NKB_SET_KEY ? editor->edit->value : NULL;
    const nkb_named_profile *parent = profile->parent;
    switch (editor->scope.key) {
    case NKB_ALGORITHM_KEY:
        return value ? nkb_is_same_name(nkb_algorithm_name(profile->settings.algorithm), value)
                     : profile->settings.algorithm == (parent ? parent->settings.algorithm : NKB_VANILLA);
    case NKB_EXTENDS_KEY:
        return value ? parent && nkb_is_same_name(parent->name, value) : !parent;
    case NKB_DESCRIPTION_KEY:
        return strcmp(profile->description ? profile->description : "", value ? value : "") == 0;
    default:
        return profile->line > 0;
    }
}

static bool has_key_edit(const nkb_editor *editor, const nkb_named_profile *profile) {
    nkb_key key = nkb_key_named(editor->edit->key);
    if (key == NKB_KEY_COUNT) {
        return has_text_edit(editor, profile);
    }
    double value = profile->settings.values[key];
    bool is_own = profile->origins[key].profile == profile;
    return editor->edit->kind == NKB_UNSET_KEY ? !is_own : is_own && nkb_is_same_value(value, editor->value);
}

static bool has_edit(const nkb_editor *editor, const nkb_config *after) {
    const nkb_edit *edit = editor->edit;
    const nkb_named_profile *profile = editor->scope.profile ? nkb_profile_named(after, editor->scope.profile) : NULL;
    const nkb_arena *arena = editor->scope.arena ? nkb_config_find_arena(after, editor->scope.arena) : NULL;
    switch (edit->kind) {
    case NKB_DELETE_PROFILE:
        return !profile || profile->line == 0;
    case NKB_SET_KEY:
    case NKB_UNSET_KEY:
        return profile && has_key_edit(editor, profile);
    case NKB_SET_DEFAULT:
        return nkb_config_default_profile(after) == nkb_profile_named(after, edit->profile);
    case NKB_BIND_ARENA:
        return arena && nkb_has_binding(editor, after, arena);
    case NKB_UNBIND_ARENA:
        return !arena;
    case NKB_MERGE_FILE:
        return true;
    case NKB_ADD_RULE:
    case NKB_REMOVE_RULE:
        return nkb_config_rule_count(after) != nkb_config_rule_count(editor->before);
    default:
        return profile != NULL;
    }
}

static nkb_status load_and_check(nkb_editor *editor, const nkb_buffer *edited, nkb_config **after) {
    const char *file_name = nkb_config_file_name(editor->before);
    nkb_problem_list problems = {0};
    nkb_status status = nkb_config_read(file_name, edited->data, edited->length, false, after, &problems);
    const char *changed = *after ? nkb_unintended_change(editor->before, *after, &editor->scope) : NULL;
    if (status == NKB_INVALID) {
        nkb_refuse_edit(editor, "After this change, the file would have errors:");
        nkb_refuse_with_errors(editor, &problems);
    } else if (changed) {
        nkb_refuse_edit(editor, "This would also change %s, because they share a YAML anchor. Edit the file by hand.",
                        nkb_quote(changed).text);
    } else if (status == NKB_OK && !has_edit(editor, *after)) {
        nkb_refuse_edit(
            editor, "This comes from a YAML alias or merge key, so a command cannot change it. Edit the file by hand.");
    }
    if (editor->edit->warnings) {
        nkb_print_problems(&problems, file_name, editor->edit->warnings);
    }
    if (editor->edit->problems) {
        nkb_problem_list_free(editor->edit->problems);
        *editor->edit->problems = problems;
    } else {
        nkb_problem_list_free(&problems);
    }
    return status == NKB_OK && editor->refusal->length > 0 ? NKB_INVALID : status;
}

nkb_status nkb_config_edit(const nkb_config *before, const void *bytes, size_t size, const nkb_edit *edit,
                           nkb_buffer *edited, nkb_config **after, nkb_buffer *refusal) {
    if (edit->more_count > 0) {
        return nkb_edit_several_keys(before, bytes, size, edit, edited, after, refusal);
    }
    nkb_buffer reason = {0};
    nkb_editor editor = {.before = before, .edit = edit, .refusal = &reason, .scope.key = NKB_WHOLE_PROFILE};
    nkb_encoding encoding = nkb_decode(bytes, size, &editor.text);
    nkb_status status = NKB_INVALID;
    *after = NULL;
    if (change_text(&editor)) {
        nkb_encode(&editor.text, encoding, edited);
        status = edited->failed || editor.pool.failed ? NKB_NO_MEMORY : load_and_check(&editor, edited, after);
    }
    status = reason.failed || editor.pool.failed || editor.text.failed ? NKB_NO_MEMORY : status;
    if (status != NKB_OK) {
        nkb_buffer_add(refusal, status == NKB_NO_MEMORY ? "There is not enough memory." : nkb_buffer_text(&reason));
        nkb_config_free(*after);
        *after = NULL;
    }
    nkb_buffer_free(&reason);
    nkb_buffer_free(&editor.text);
    nkb_pool_free(&editor.pool);
    return status;
}
