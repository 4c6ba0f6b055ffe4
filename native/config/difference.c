#include <math.h>
#include <string.h>

#include "editor.h"
#include "model.h"
#include "names.h"

static bool is_same_name(const nkb_named_profile *a, const nkb_named_profile *b) {
    return a && b ? nkb_is_same_name(a->name, b->name) : a == b;
}

static bool follows_parent(const nkb_named_profile *profile) {
    return profile->parent && profile->parent->settings.algorithm == profile->settings.algorithm;
}

bool nkb_is_key_written_alike(const nkb_named_profile *a, const nkb_named_profile *b, unsigned key) {
    switch (key) {
    case NKB_WHOLE_PROFILE:
        return true;
    case NKB_ALGORITHM_KEY:
        return a->settings.algorithm == b->settings.algorithm || (follows_parent(a) && follows_parent(b));
    case NKB_EXTENDS_KEY:
        return is_same_name(a->parent, b->parent);
    case NKB_DESCRIPTION_KEY:
        return a->description && b->description ? strcmp(a->description, b->description) == 0
                                                : a->description == b->description;
    default: {
        bool is_own = a->origins[key].profile == a;
        return is_own == (b->origins[key].profile == b) &&
               (!is_own || nkb_is_same_value(a->settings.values[key], b->settings.values[key]));
    }
    }
}

static bool is_written_alike(const nkb_named_profile *a, const nkb_named_profile *b, unsigned excepted) {
    for (unsigned key = 0; key <= NKB_DESCRIPTION_KEY; key++) {
        bool may_differ = key == excepted || (key == NKB_ALGORITHM_KEY && excepted == NKB_EXTENDS_KEY);
        if (!may_differ && !nkb_is_key_written_alike(a, b, key)) {
            return false;
        }
    }
    return true;
}

bool nkb_is_same_place(const nkb_arena *a, const nkb_arena *b) {
    return strcmp(a->world, b->world) == 0 && a->has_region == b->has_region &&
           memcmp(&a->region, &b->region, sizeof a->region) == 0;
}

static const char *changed_profile(const nkb_config *one, const nkb_config *other, const nkb_scope *scope) {
    const nkb_named_profile *edited = scope->profile ? nkb_profile_named(one, scope->profile) : NULL;
    for (size_t i = 0; i < nkb_config_profile_count(one); i++) {
        const nkb_named_profile *profile = nkb_config_profile(one, i);
        if ((edited && profile == edited && scope->key == NKB_WHOLE_PROFILE) ||
            (scope->additions && profile->line == 0)) {
            continue;
        }
        const nkb_named_profile *counterpart = nkb_profile_named(other, profile->name);
        if (!counterpart || !is_written_alike(profile, counterpart, profile == edited ? scope->key : NKB_KEY_COUNT)) {
            return profile->name;
        }
    }
    return NULL;
}

static const char *changed_arena(const nkb_config *one, const nkb_config *other, const nkb_scope *scope) {
    const nkb_arena *edited = scope->arena ? nkb_config_find_arena(one, scope->arena) : NULL;
    for (size_t i = 0; i < nkb_config_arena_count(one); i++) {
        const nkb_arena *arena = nkb_config_arena(one, i);
        const nkb_arena *counterpart = nkb_config_find_arena(other, arena->name);
        if (arena != edited && (!counterpart || !is_same_name(arena->profile, counterpart->profile) ||
                                !nkb_is_same_place(arena, counterpart))) {
            return arena->name;
        }
    }
    return NULL;
}

bool nkb_is_same_rule(const nkb_rule *a, const nkb_rule *b) {
    return strcmp(a->text, b->text) == 0 && is_same_name(a->profile, b->profile);
}

static bool has_changed_rule(const nkb_config *before, const nkb_config *after, const nkb_scope *scope) {
    for (size_t i = 0, j = 0;; i++, j++) {
        i += i + 1 == scope->removed_rule;
        j += j + 1 == scope->added_rule;
        const nkb_rule *old = nkb_config_rule(before, i);
        const nkb_rule *now = nkb_config_rule(after, j);
        if (!old || !now || !nkb_is_same_rule(old, now)) {
            return old || (now && !scope->additions);
        }
    }
}

const char *nkb_unintended_change(const nkb_config *before, const nkb_config *after, const nkb_scope *scope) {
    if (!scope->default_profile &&
        !is_same_name(nkb_config_default_profile(before), nkb_config_default_profile(after))) {
        return "default-profile";
    }
    if (has_changed_rule(before, after, scope)) {
        return "rules";
    }
    const char *changed = changed_profile(before, after, scope);
    changed = changed ? changed : changed_arena(before, after, scope);
    if (changed || scope->additions) {
        return changed;
    }
    changed = changed_profile(after, before, scope);
    return changed ? changed : changed_arena(after, before, scope);
}
