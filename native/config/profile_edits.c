#include <math.h>
#include <string.h>

#include "editor.h"
#include "fields.h"
#include "model.h"
#include "names.h"
#include "nearest.h"
#include "number.h"
#include "quote.h"
#include "values.h"
#include "yaml_edit.h"

static const char *const section[] = {"profiles"};
static const char *const text_keys[] = {"algorithm", "extends", "description", NULL};

nkb_key nkb_key_named(const char *name) {
    nkb_key_buffer scratch;
    return nkb_find_key(nkb_fold_key_in(&scratch, name));
}

static nkb_item item_of(nkb_editor *editor, nkb_key key, double value) {
    const nkb_key_info *info = nkb_key_describe(key);
    return (nkb_item){info->name, nkb_pool_print(&editor->pool, "%s", nkb_number_or_word(value, info->choices).text)};
}

bool nkb_add_profile(nkb_editor *editor) {
    const nkb_edit *edit = editor->edit;
    const nkb_named_profile *taken = nkb_profile_named(editor->before, edit->name);
    if (taken) {
        return nkb_refuse_edit(editor, "There is already a profile %s. Choose another name.",
                               nkb_quote(taken->name).text);
    }
    const nkb_named_profile *base = nkb_config_find_profile(editor->before, edit->profile, editor->refusal);
    if (!base || !nkb_check_new_name(editor, edit->name)) {
        return false;
    }
    nkb_item items[NKB_KEY_COUNT + 1] = {{"extends", nkb_scalar_of(editor, base->name)}};
    size_t count = 1;
    if (edit->kind == NKB_COPY_PROFILE) {
        items[0] = (nkb_item){"algorithm", nkb_algorithm_name(base->settings.algorithm)};
        for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
            if (base->origins[key].profile) {
                items[count++] = item_of(editor, key, base->settings.values[key]);
            }
        }
    }
    nkb_put_item(&editor->text, section, 1, &(nkb_item){edit->name, NULL, items, count});
    editor->scope.profile = edit->name;
    return true;
}

bool nkb_is_unused(const nkb_config *config, const nkb_named_profile *profile, nkb_buffer *reason) {
    nkb_quoted name = nkb_quote(profile->name);
    if (nkb_config_default_profile(config) == profile) {
        nkb_buffer_print(reason, "%s is the default profile. Choose another default first, with /kb default.",
                         name.text);
        return false;
    }
    for (size_t i = 0; i < nkb_config_rule_count(config); i++) {
        if (nkb_config_rule(config, i)->profile == profile) {
            nkb_buffer_print(reason, "Rule %zu uses %s. Remove that rule first, with /kb rule remove.", i + 1,
                             name.text);
            return false;
        }
    }
    for (size_t i = 0; i < nkb_config_arena_count(config); i++) {
        if (nkb_config_arena(config, i)->profile == profile) {
            nkb_buffer_print(reason, "Arena %s uses %s. Remove that arena first, with /kb unbind.",
                             nkb_quote(nkb_config_arena(config, i)->name).text, name.text);
            return false;
        }
    }
    for (size_t i = 0; i < nkb_config_profile_count(config); i++) {
        if (nkb_config_profile(config, i)->parent == profile) {
            nkb_buffer_print(reason, "Profile %s extends %s. Change or delete that profile first.",
                             nkb_quote(nkb_config_profile(config, i)->name).text, name.text);
            return false;
        }
    }
    return true;
}

bool nkb_delete_profile(nkb_editor *editor) {
    const nkb_named_profile *profile = nkb_config_find_profile(editor->before, editor->edit->name, editor->refusal);
    if (profile && profile->line == 0) {
        return nkb_refuse_edit(editor, "%s is built in, so it cannot be deleted.", nkb_quote(profile->name).text);
    }
    /* If a built-in has the same name, whatever used this profile gets the built-in. */
    if (!profile || (!nkb_profile_named(editor->before->built_in, profile->name) &&
                     !nkb_is_unused(editor->before, profile, editor->refusal))) {
        return false;
    }
    nkb_remove_item(&editor->text, section, 1, profile->name);
    editor->scope.profile = profile->name;
    return true;
}

static bool refuse_key(nkb_editor *editor, const nkb_named_profile *profile) {
    nkb_nearest nearest = {.typed = editor->edit->key};
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        if (nkb_key_under(profile->settings.algorithm, key) != NKB_KEY_COUNT) {
            nkb_nearest_offer(&nearest, nkb_key_describe(key)->name);
        }
    }
    for (size_t i = 0; text_keys[i]; i++) {
        nkb_nearest_offer(&nearest, text_keys[i]);
    }
    nkb_refuse_edit(editor, "%s is not a key of profile %s, which uses the %s algorithm.",
                    nkb_quote(editor->edit->key).text, nkb_quote(profile->name).text,
                    nkb_algorithm_name(profile->settings.algorithm));
    if (!nearest.name) {
        return false;
    }
    const nkb_key_info *meant =
        nkb_key_describe(nkb_key_under(profile->settings.algorithm, nkb_key_named(nearest.name)));
    return nkb_refuse_edit(editor, " Did you mean '%s'?", meant ? meant->name : nearest.name);
}

static bool read_typed_value(nkb_editor *editor, const nkb_named_profile *profile, nkb_key key) {
    const nkb_key_info *info = nkb_key_describe(key);
    const char *text = editor->edit->value;
    nkb_number_change change;
    nkb_number_text changed;
    bool is_change = !info->choices && nkb_number_change_parse(text, &change);
    if (is_change && isnan(profile->settings.values[key])) {
        return nkb_refuse_edit(
            editor, "'%s' is not set, so it cannot be raised or lowered. Set it to a number first, with no +.",
            info->name);
    }
    if (is_change) {
        changed = nkb_changed_number(profile->settings.values[key], change, info->is_whole);
        text = changed.text;
    } else if (!info->choices && (strchr(text, '+') || strstr(text, "＋")) && !strpbrk(text, "eE")) {
        return nkb_refuse_edit(editor, "%s is not a valid change. Write a change such as +0.01, +5%%, -=0.01 or -5%%.",
                               nkb_quote(text).text);
    }
    nkb_problems problems = {.pool = &editor->pool};
    const nkb_node typed = {.kind = NKB_SCALAR, .text = text};
    if (nkb_read_value(&problems, key, &(nkb_entry){.value = &typed}, &editor->value)) {
        return true;
    }
    nkb_refuse_with_problems(editor, &problems);
    bool may_mean_less = !is_change && !info->choices && editor->value < 0 && isfinite(editor->value);
    return may_mean_less &&
           nkb_refuse_edit(editor, " To lower the value, write -=%s.", nkb_number(-editor->value).text);
}

static void put_key(nkb_editor *editor, const nkb_named_profile *profile, nkb_item item) {
    if (profile->line > 0) {
        nkb_put_item(&editor->text, (const char *[]){section[0], profile->name}, 2, &item);
        return;
    }
    /* A built-in is changed by a profile that takes its name. */
    const nkb_item items[] = {item, {"extends", profile->name}, item};
    bool is_base_key = strcmp(item.key, "algorithm") == 0 || strcmp(item.key, "extends") == 0;
    nkb_put_item(&editor->text, section, 1,
                 &(nkb_item){profile->name, NULL, items + !is_base_key, is_base_key ? 1 : 2});
    editor->scope.key = NKB_WHOLE_PROFILE;
}

bool nkb_change_key(nkb_editor *editor) {
    const nkb_edit *edit = editor->edit;
    const nkb_named_profile *profile = nkb_config_find_profile(editor->before, edit->name, editor->refusal);
    if (!profile) {
        return false;
    }
    nkb_key key = nkb_key_named(edit->key);
    int text_key = nkb_find_choice(edit->key, text_keys);
    if (text_key < 0 && !nkb_algorithm_has_key(profile->settings.algorithm, key)) {
        return refuse_key(editor, profile);
    }
    editor->scope =
        (nkb_scope){.profile = profile->name, .key = text_key < 0 ? key : NKB_ALGORITHM_KEY + (unsigned)text_key};
    const char *name = text_key < 0 ? nkb_key_describe(key)->name : text_keys[text_key];
    if (edit->kind == NKB_UNSET_KEY) {
        if (profile->line == 0 || (text_key < 0 && profile->origins[key].profile != profile)) {
            return nkb_refuse_edit(editor, "%s does not set '%s' in the file, so there is nothing to unset.",
                                   nkb_quote(profile->name).text, name);
        }
        nkb_remove_item(&editor->text, (const char *[]){section[0], profile->name}, 2, name);
    } else if (text_key >= 0) {
        put_key(editor, profile, (nkb_item){name, nkb_scalar_of(editor, edit->value)});
    } else if (read_typed_value(editor, profile, key)) {
        put_key(editor, profile, item_of(editor, key, editor->value));
    } else {
        return false;
    }
    return true;
}
