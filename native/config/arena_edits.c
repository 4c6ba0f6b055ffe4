#include <math.h>
#include <string.h>

#include "editor.h"
#include "nearest.h"
#include "quote.h"
#include "world_names.h"
#include "yaml_edit.h"

static const char *const section[] = {"arenas"};

/* NULL after refusing the edit. */
static const char *worlds_as_yaml(nkb_editor *editor) {
    nkb_problems problems = {.pool = &editor->pool};
    const nkb_node typed = {.kind = NKB_SCALAR, .is_quoted = true, .text = editor->edit->world};
    const nkb_name_list *worlds = nkb_read_worlds(&problems, &(nkb_entry){"world", .value = &typed}, &editor->pool);
    if (!worlds) {
        nkb_refuse_with_problems(editor, &problems);
        return NULL;
    }
    editor->world = worlds->text;
    nkb_buffer yaml = {0};
    nkb_buffer_add(&yaml, worlds->count > 1 ? "[" : "");
    for (size_t i = 0; i < worlds->count; i++) {
        nkb_buffer_add(&yaml, i > 0 ? ", " : "");
        nkb_add_scalar(&yaml, worlds->names[i]);
    }
    nkb_buffer_add(&yaml, worlds->count > 1 ? "]" : "");
    return nkb_pool_keep(&editor->pool, &yaml);
}

static const char *corner_as_yaml(nkb_editor *editor, const int32_t *corner) {
    return nkb_pool_print(&editor->pool, "[%d, %d, %d]", corner[0], corner[1], corner[2]);
}

/* The item points to `corners`. */
static nkb_item region_item(nkb_editor *editor, nkb_item corners[2]) {
    corners[0] = (nkb_item){"from", corner_as_yaml(editor, editor->edit->region->low)};
    corners[1] = (nkb_item){"to", corner_as_yaml(editor, editor->edit->region->high)};
    const char *yaml = nkb_pool_print(&editor->pool, "{from: %s, to: %s}", corners[0].value, corners[1].value);
    return (nkb_item){"region", yaml, corners, 2};
}

static bool has_region(const nkb_arena *arena, const nkb_region *corners) {
    for (size_t axis = 0; corners && axis < 3; axis++) {
        if (arena->region.low[axis] != fmin(corners->low[axis], corners->high[axis]) ||
            arena->region.high[axis] != fmax(corners->low[axis], corners->high[axis])) {
            return false;
        }
    }
    return arena->has_region == (corners != NULL);
}

bool nkb_bind_arena(nkb_editor *editor) {
    const nkb_edit *edit = editor->edit;
    const nkb_arena *old = nkb_config_find_arena(editor->before, edit->name);
    const nkb_named_profile *profile = nkb_config_find_profile(editor->before, edit->profile, editor->refusal);
    if (!profile || (!old && !nkb_check_new_name(editor, edit->name))) {
        return false;
    }
    if (!old && !edit->world) {
        return nkb_refuse_edit(editor, "There is no arena %s yet. To create it, type its world after the profile.",
                               nkb_quote(edit->name).text);
    }
    const char *worlds = edit->world ? worlds_as_yaml(editor) : "";
    if (!worlds) {
        return false;
    }
    editor->world = edit->world ? editor->world : old->world;
    editor->scope.arena = edit->name;

    nkb_item items[3];
    nkb_item corners[2];
    size_t count = 0;
    if (!old || strcmp(old->world, editor->world) != 0) {
        items[count++] = (nkb_item){"world", worlds};
    }
    if (!old || old->profile != profile) {
        items[count++] = (nkb_item){"profile", nkb_scalar_of(editor, profile->name)};
    }
    if (edit->region && (!old || !has_region(old, edit->region))) {
        items[count++] = region_item(editor, corners);
    }
    if (!old) {
        nkb_put_item(&editor->text, section, 1, &(nkb_item){edit->name, NULL, items, count});
        return true;
    }
    const char *const path[] = {section[0], edit->name};
    for (size_t i = 0; i < count; i++) {
        nkb_put_item(&editor->text, path, 2, &items[i]);
    }
    if (edit->drops_region) {
        nkb_remove_item(&editor->text, path, 2, "region");
    }
    return true;
}

bool nkb_has_binding(const nkb_editor *editor, const nkb_config *after, const nkb_arena *arena) {
    const nkb_edit *edit = editor->edit;
    const nkb_arena *old = nkb_config_find_arena(editor->before, edit->name);
    bool keeps_region = old && old->has_region && !edit->region && !edit->drops_region;
    return arena->profile == nkb_profile_named(after, edit->profile) && strcmp(arena->world, editor->world) == 0 &&
           has_region(arena, keeps_region ? &old->region : edit->region);
}

bool nkb_unbind_arena(nkb_editor *editor) {
    const char *name = editor->edit->name;
    if (!nkb_config_find_arena(editor->before, name)) {
        nkb_nearest nearest = {.typed = name};
        for (size_t i = 0; i < nkb_config_arena_count(editor->before); i++) {
            nkb_nearest_offer(&nearest, nkb_config_arena(editor->before, i)->name);
        }
        nkb_refuse_edit(editor, "There is no arena %s.", nkb_quote(name).text);
        return nearest.name && nkb_refuse_edit(editor, " Did you mean %s?", nkb_quote(nearest.name).text);
    }
    nkb_remove_item(&editor->text, section, 1, name);
    editor->scope.arena = name;
    return true;
}
