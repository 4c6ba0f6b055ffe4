/* The library's own guard compares what is written in the two files; this compares the resulting values. */
#include "meaning.h"

#include <math.h>
#include <string.h>

#include "config_report.h"
#include "names.h"
#include "nkb/rules.h"
#include "number.h"
#include "support.h"

typedef struct change {
    const nkb_config *before, *after;
    const nkb_edit *edit;
} change;

static bool is_same_value(double a, double b) {
    return a == b || (isnan(a) && isnan(b));
}

static bool is_same_string(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool has_same_values(const nkb_named_profile *a, const nkb_named_profile *b) {
    bool is_same = a->settings.algorithm == b->settings.algorithm;
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        is_same &= is_same_value(a->settings.values[key], b->settings.values[key]);
    }
    return is_same;
}

static bool sets_or_unsets(const nkb_edit *edit, const char *key) {
    bool is_named = false;
    for (size_t i = 0; (edit->kind == NKB_SET_KEY || edit->kind == NKB_UNSET_KEY) && i <= edit->more_count; i++) {
        const char *typed = nkb_edit_key_at(edit, i).key;
        const nkb_key_info *info = nkb_key_describe(nkb_key_named(typed));
        is_named |= nkb_find_choice(info ? info->name : typed, (const char *[]){key, NULL}) == 0;
    }
    return is_named;
}

static bool is_named_profile(const nkb_edit *edit, const nkb_named_profile *profile) {
    return edit->kind <= NKB_UNSET_KEY && nkb_is_same_name(profile->name, edit->name);
}

static bool is_named_arena(const nkb_edit *edit, const nkb_arena *arena) {
    return (edit->kind == NKB_BIND_ARENA || edit->kind == NKB_UNBIND_ARENA) &&
           nkb_is_same_name(arena->name, edit->name);
}

/* The named profile, if this one is it or comes from it. With a key, only if none on the way sets that key. */
static const nkb_named_profile *named_ancestor(const nkb_edit *edit, const nkb_named_profile *profile, nkb_key key) {
    while (profile && !is_named_profile(edit, profile)) {
        profile = key != NKB_KEY_COUNT && profile->origins[key].profile == profile ? NULL : profile->parent;
    }
    return profile;
}

static void require_profile_kept(const change *made, const nkb_named_profile *old) {
    const nkb_edit *edit = made->edit;
    const nkb_named_profile *now = nkb_profile_named(made->after, old->name);
    bool is_named = is_named_profile(edit, old);
    if (is_named && edit->kind == NKB_DELETE_PROFILE) {
        REQUIRE(!now || now->line == 0);
        return;
    }
    if (edit->kind == NKB_MERGE_FILE && old->line == 0 && now && now->line > 0) {
        REQUIRE(nkb_config_default_profile(made->before) != old);
        return; /* its other users are compared in their turn */
    }
    REQUIRE(now && is_same_string(old->name, now->name));
    REQUIRE((is_named && (old->line == 0 || sets_or_unsets(edit, "description"))) ||
            is_same_string(old->description, now->description));
    bool has_new_base =
        named_ancestor(edit, old, NKB_KEY_COUNT) &&
        (edit->kind == NKB_DELETE_PROFILE || sets_or_unsets(edit, "algorithm") || sets_or_unsets(edit, "extends"));
    REQUIRE(has_new_base || old->settings.algorithm == now->settings.algorithm);
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        bool is_written = old->line > 0 && old->origins[key].profile == old;
        bool may_change = (has_new_base && !is_written) ||
                          (named_ancestor(edit, old, key) && sets_or_unsets(edit, nkb_key_describe(key)->name));
        REQUIRE(may_change || is_same_value(old->settings.values[key], now->settings.values[key]));
    }
}

/* In order too, which decides between arenas of one size. */
static void require_arenas_kept(const change *made) {
    for (size_t i = 0, j = 0;; i++, j++) {
        const nkb_arena *old = nkb_config_arena(made->before, i);
        const nkb_arena *now = nkb_config_arena(made->after, j);
        old = old && is_named_arena(made->edit, old) ? nkb_config_arena(made->before, ++i) : old;
        now = now && is_named_arena(made->edit, now) ? nkb_config_arena(made->after, ++j) : now;
        if (!old || !now) {
            REQUIRE(!old && (!now || made->edit->kind == NKB_MERGE_FILE));
            return;
        }
        REQUIRE(is_same_string(old->name, now->name) && is_same_string(old->world, now->world));
        REQUIRE(nkb_is_same_name(old->profile->name, now->profile->name));
        REQUIRE(made->edit->kind != NKB_MERGE_FILE || (old->profile->line > 0) == (now->profile->line > 0));
        REQUIRE(old->has_region == now->has_region && memcmp(&old->region, &now->region, sizeof old->region) == 0);
    }
}

static void require_rules_kept(const change *made) {
    const nkb_edit *edit = made->edit;
    bool is_added = edit->kind == NKB_ADD_RULE;
    const nkb_config *longer = edit->kind == NKB_REMOVE_RULE ? made->before : made->after;
    const nkb_config *shorter = edit->kind == NKB_REMOVE_RULE ? made->after : made->before;
    size_t count = nkb_config_rule_count(shorter);
    size_t edited = edit->kind >= NKB_ADD_RULE && edit->rule_number > 0 ? edit->rule_number - 1 : count;
    REQUIRE(edit->kind == NKB_MERGE_FILE ? nkb_config_rule_count(longer) >= count
                                         : nkb_config_rule_count(longer) == count + (edit->kind >= NKB_ADD_RULE));
    REQUIRE(!is_added || nkb_is_same_name(nkb_config_rule(longer, edited)->profile->name, edit->profile));
    for (size_t i = 0; i < count; i++) {
        const nkb_rule *one = nkb_config_rule(shorter, i);
        const nkb_rule *other = nkb_config_rule(longer, i + (i >= edited));
        REQUIRE(is_same_string(one->text, other->text) && nkb_is_same_name(one->profile->name, other->profile->name));
    }
}

static void require_rest_kept(const change *made) {
    for (size_t i = 0; i < nkb_config_profile_count(made->before); i++) {
        require_profile_kept(made, nkb_config_profile(made->before, i));
    }
    require_arenas_kept(made);
    require_rules_kept(made);
    if (made->edit->kind == NKB_MERGE_FILE) {
        return;
    }
    for (size_t i = 0; i < nkb_config_profile_count(made->after); i++) {
        const nkb_named_profile *now = nkb_config_profile(made->after, i);
        REQUIRE(is_named_profile(made->edit, now) || nkb_profile_named(made->before, now->name));
    }
    REQUIRE(made->edit->kind == NKB_SET_DEFAULT || nkb_is_same_name(nkb_config_default_profile(made->before)->name,
                                                                    nkb_config_default_profile(made->after)->name));
}

/* `old` is NULL where the same edit may have given the profile another base first. */
static void require_key_set(const nkb_edit *edit, const nkb_named_profile *old, const nkb_named_profile *profile) {
    nkb_number_change step;
    nkb_key key = nkb_key_named(edit->key);
    double typed = NAN;
    if (sets_or_unsets(edit, "description")) {
        REQUIRE(is_same_string(profile->description, *edit->value ? edit->value : NULL));
    } else if (sets_or_unsets(edit, "extends")) {
        REQUIRE(profile->parent && nkb_is_same_name(profile->parent->name, edit->value));
    } else if (sets_or_unsets(edit, "algorithm")) {
        REQUIRE(nkb_is_same_name(nkb_algorithm_name(profile->settings.algorithm), edit->value));
    } else if (nkb_key_describe(key)->choices) {
        int choice = nkb_find_choice(edit->value, nkb_key_describe(key)->choices);
        REQUIRE(is_same_value(profile->settings.values[key], choice < 0 ? (double)NAN : choice));
    } else if (nkb_number_change_parse(edit->value, &step)) {
        double was = old ? old->settings.values[key] : 0;
        double meant = step.is_percent ? was * (1 + step.amount / 100) : was + step.amount;
        REQUIRE(!old ||
                fabs(profile->settings.values[key] - meant) <= (nkb_key_describe(key)->is_whole ? 0.501 : 1e-9));
    } else {
        REQUIRE(!strchr(edit->value, '+') || strpbrk(edit->value, "eE"));
        REQUIRE(
            is_same_value(profile->settings.values[key], nkb_number_parse(edit->value, &typed) ? typed : (double)NAN));
    }
}

static void require_keys_changed(const change *made, const nkb_named_profile *profile) {
    const nkb_edit *all = made->edit;
    bool has_new_base = sets_or_unsets(all, "extends") || sets_or_unsets(all, "algorithm");
    for (size_t i = 0; i <= all->more_count; i++) {
        const nkb_edit one = {all->kind, .key = nkb_edit_key_at(all, i).key, .value = nkb_edit_key_at(all, i).value};
        nkb_key key = nkb_key_named(one.key);
        if (all->kind == NKB_SET_KEY) {
            require_key_set(&one, has_new_base ? NULL : nkb_profile_named(made->before, all->name), profile);
        } else {
            REQUIRE(key == NKB_KEY_COUNT || profile->origins[key].profile != profile);
            REQUIRE(!sets_or_unsets(&one, "description") || !profile->description);
            REQUIRE(!sets_or_unsets(&one, "extends") || !profile->parent);
        }
    }
}

/* A typed list loses its separators and quotes, and gains nothing. */
static void require_worlds(const char *typed, const nkb_arena *arena) {
    REQUIRE(typed[strspn(typed, "abcdefghijklmnopqrstuvwxyz0123456789_*?:")] || is_same_string(arena->world, typed));
    for (size_t i = 0; i < arena->world_count; i++) {
        typed = strstr(typed, arena->worlds[i]);
        REQUIRE(typed);
    }
}

static void require_bound(const nkb_edit *edit, const nkb_arena *arena) {
    REQUIRE(arena && arena->has_region == (edit->region != NULL));
    require_worlds(edit->world, arena);
    REQUIRE(nkb_is_same_name(arena->profile->name, edit->profile));
    for (size_t axis = 0; edit->region && axis < 3; axis++) {
        REQUIRE(arena->region.low[axis] == fmin(edit->region->low[axis], edit->region->high[axis]));
        REQUIRE(arena->region.high[axis] == fmax(edit->region->low[axis], edit->region->high[axis]));
    }
}

/* What extends a name of the other file is only in the merged one, and cannot be compared. */
static void require_merged(const change *made) {
    nkb_config *added = load_or_refuse(made->edit->value, strlen(made->edit->value));
    for (size_t i = 0; added && i < nkb_config_profile_count(added) && nkb_config_profile(added, i)->line > 0; i++) {
        const nkb_named_profile *profile = nkb_config_profile(added, i);
        const nkb_named_profile *merged = nkb_profile_named(made->after, profile->name);
        REQUIRE(merged && merged->line > 0 && (profile->parent || has_same_values(profile, merged)));
    }
    for (size_t i = 0; added && i < nkb_config_arena_count(added); i++) {
        const nkb_arena *arena = nkb_config_arena(added, i);
        require_bound(&(nkb_edit){.world = arena->world,
                                  .profile = arena->profile->name,
                                  .region = arena->has_region ? &arena->region : NULL},
                      nkb_config_find_arena(made->after, arena->name));
    }
    const char *chosen = nkb_config_default_profile(made->after)->name;
    REQUIRE(!added || nkb_is_same_name(chosen, nkb_config_default_profile(made->before)->name) ||
            nkb_is_same_name(chosen, nkb_config_default_profile(added)->name));
    nkb_config_free(added);
}

static void require_edit_made(const change *made) {
    const nkb_edit *edit = made->edit;
    const nkb_named_profile *profile = nkb_profile_named(made->after, edit->name ? edit->name : "");
    if (edit->kind == NKB_MERGE_FILE) {
        require_merged(made);
    } else if (edit->kind <= NKB_COPY_PROFILE) {
        REQUIRE(profile && has_same_values(profile, nkb_profile_named(made->before, edit->profile)));
    } else if (edit->kind == NKB_SET_KEY || edit->kind == NKB_UNSET_KEY) {
        require_keys_changed(made, profile);
    } else if (edit->kind == NKB_SET_DEFAULT) {
        REQUIRE(nkb_is_same_name(nkb_config_default_profile(made->after)->name, edit->profile));
    } else if (edit->kind == NKB_BIND_ARENA) {
        const nkb_arena *old = nkb_config_find_arena(made->before, edit->name);
        nkb_edit whole = *edit;
        whole.world = edit->world ? edit->world : old->world;
        whole.region = old && old->has_region && !edit->region && !edit->drops_region ? &old->region : edit->region;
        require_bound(&whole, nkb_config_find_arena(made->after, edit->name));
    } else if (edit->kind == NKB_UNBIND_ARENA) {
        REQUIRE(!nkb_config_find_arena(made->after, edit->name));
    }
}

void try_edit(const nkb_config *before, const void *file, size_t size, const nkb_edit *edit) {
    nkb_buffer described[2] = {{0}};
    nkb_buffer edited = {0};
    nkb_buffer answer = {0};
    nkb_config *after = NULL;
    describe_config(before, &described[0]);
    nkb_status status = nkb_config_edit(before, file, size, edit, &edited, &after, &answer);
    REQUIRE(status == (after ? NKB_OK : NKB_INVALID) && (answer.length == 0) == (after != NULL));
    describe_config(before, &described[1]);
    REQUIRE(is_same_text(&described[0], &described[1]));
    if (after) {
        nkb_config *saved = load_or_refuse(edited.data, edited.length);
        REQUIRE(saved);
        require_rest_kept(&(change){before, saved, edit});
        require_edit_made(&(change){before, saved, edit});
        nkb_report_edit(before, after, edit, &answer);
        nkb_config_free(saved);
    }
    nkb_config_free(after);
    nkb_buffer_free(&answer);
    nkb_buffer_free(&edited);
    nkb_buffer_free(&described[0]);
    nkb_buffer_free(&described[1]);
}
