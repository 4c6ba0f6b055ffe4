#include "nkb/edit.h"

#include <string.h>

#include "editor.h"
#include "encoding.h"
#include "model.h"
#include "names.h"
#include "quote.h"
#include "yaml_edit.h"

bool nkb_refuse_edit(nkb_editor *editor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    nkb_buffer_vprint(editor->refusal, format, arguments);
    va_end(arguments);
    return false;
}

const char *nkb_scalar_of(nkb_editor *editor, const char *text) {
    nkb_buffer yaml = {0};
    nkb_add_scalar(&yaml, text);
    return nkb_pool_keep(&editor->pool, &yaml);
}

void nkb_refuse_with_errors(nkb_editor *editor, const nkb_problem_list *list) {
    for (const nkb_problem *problem = list->first; problem; problem = problem->next) {
        if (problem->severity != NKB_WARNING) {
            nkb_refuse_edit(editor, "%s%s", editor->refusal->length > 0 ? "\n" : "", nkb_buffer_text(&problem->text));
        }
    }
    editor->refusal->failed |= list->failed;
}

bool nkb_refuse_with_problems(nkb_editor *editor, const nkb_problems *problems) {
    nkb_problem_list list = {0};
    nkb_list_problems(problems, &list);
    nkb_refuse_with_errors(editor, &list);
    nkb_problem_list_free(&list);
    return false;
}

bool nkb_can_be_written(nkb_editor *editor, const char *text) {
    return nkb_is_writable_text(text) ||
           nkb_refuse_edit(editor, "%s cannot be written into the file.", nkb_quote(text).text);
}

bool nkb_check_new_name(nkb_editor *editor, const char *name) {
    return nkb_is_valid_name(name) ||
           nkb_refuse_edit(editor, "%s cannot be a name. " NKB_NAME_ADVICE, nkb_quote(name).text);
}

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

/* An edit of several keys is a run of single edits, each checked as usual. One that is refused is tried again after the
 * others, since it may need them: a minimum can rise only once its maximum has. */
enum {
    MAX_KEYS = NKB_KEY_COUNT + 3
};

typedef struct progress {
    const nkb_config *config;
    const void *bytes;
    size_t size;
    nkb_config *owned; /* these two are empty until an edit is made */
    nkb_buffer text;
    nkb_buffer first_refusal; /* of this round */
} progress;

static bool is_same_key(const char *a, const char *b) {
    return nkb_key_named(a) != NKB_KEY_COUNT ? nkb_key_named(a) == nkb_key_named(b) : nkb_is_same_name(a, b);
}

static bool refuse_repeats(const nkb_edit *edit, nkb_buffer *refusal) {
    if (edit->more_count >= MAX_KEYS) {
        nkb_buffer_add(refusal, "That is more keys than a profile has.");
        return true;
    }
    for (size_t i = 1; i <= edit->more_count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (is_same_key(nkb_edit_key_at(edit, i).key, nkb_edit_key_at(edit, j).key)) {
                nkb_buffer_print(refusal, "%s is given twice.", nkb_quote(nkb_edit_key_at(edit, i).key).text);
                return true;
            }
        }
    }
    return false;
}

static nkb_status edit_one(progress *state, const nkb_edit *all, size_t index, bool is_last) {
    nkb_edit one = *all;
    one.key = nkb_edit_key_at(all, index).key;
    one.value = nkb_edit_key_at(all, index).value;
    one.more_count = 0;
    one.warnings = is_last ? all->warnings : NULL;
    nkb_buffer text = {0};
    nkb_buffer unused = {.failed = true};
    nkb_config *after = NULL;
    nkb_status status = nkb_config_edit(state->config, state->bytes, state->size, &one, &text, &after,
                                        state->first_refusal.length == 0 ? &state->first_refusal : &unused);
    if (status != NKB_OK) {
        nkb_buffer_free(&text);
        return state->first_refusal.failed ? NKB_NO_MEMORY : status;
    }
    nkb_config_free(state->owned);
    nkb_buffer_free(&state->text);
    *state = (progress){after, text.data, text.length, after, text, state->first_refusal};
    return NKB_OK;
}

static nkb_status edit_all(progress *state, const nkb_edit *edit) {
    bool is_done[MAX_KEYS] = {false};
    for (size_t left = edit->more_count + 1; left > 0;) {
        size_t left_before = left;
        nkb_buffer_clear(&state->first_refusal);
        for (size_t i = 0; i <= edit->more_count; i++) {
            nkb_status status = is_done[i] ? NKB_INVALID : edit_one(state, edit, i, left == 1);
            if (status == NKB_NO_MEMORY) {
                return status;
            }
            is_done[i] |= status == NKB_OK;
            left -= status == NKB_OK;
        }
        if (left == left_before) {
            return NKB_INVALID;
        }
    }
    return NKB_OK;
}

static nkb_status edit_several_keys(const nkb_config *before, const void *bytes, size_t size, const nkb_edit *edit,
                                    nkb_buffer *edited, nkb_config **after, nkb_buffer *refusal) {
    *after = NULL;
    if (refuse_repeats(edit, refusal)) {
        return NKB_INVALID;
    }
    progress state = {before, bytes, size};
    nkb_status status = edit_all(&state, edit);
    if (status == NKB_OK) {
        nkb_buffer_append(edited, state.text.data, state.text.length);
        status = edited->failed ? NKB_NO_MEMORY : NKB_OK;
    }
    if (status == NKB_OK) {
        *after = state.owned;
    } else {
        nkb_buffer_add(refusal,
                       status == NKB_NO_MEMORY ? "There is not enough memory." : nkb_buffer_text(&state.first_refusal));
        nkb_config_free(state.owned);
    }
    nkb_buffer_free(&state.text);
    nkb_buffer_free(&state.first_refusal);
    return status;
}

nkb_status nkb_config_edit(const nkb_config *before, const void *bytes, size_t size, const nkb_edit *edit,
                           nkb_buffer *edited, nkb_config **after, nkb_buffer *refusal) {
    if (edit->more_count > 0) {
        return edit_several_keys(before, bytes, size, edit, edited, after, refusal);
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
