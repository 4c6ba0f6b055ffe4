#include <string.h>

#include "config_report.h"
#include "key_effect.h"
#include "names.h"
#include "quote.h"

typedef struct figures {
    nkb_number_text slide, height;
} figures;

static figures figures_of(const nkb_named_profile *profile, const nkb_hit *hit) {
    nkb_slide slide;
    if (nkb_idle_slide(&profile->compiled, hit, &slide) != NKB_OK) {
        return (figures){{"the server's"}, {"the server's"}};
    }
    return (figures){nkb_fixed(slide.distance, 3), nkb_fixed(slide.height, 3)};
}

static void add_sample(const nkb_named_profile *before, const nkb_named_profile *after, nkb_sample_hit sample,
                       nkb_buffer *out) {
    figures old = figures_of(before, &sample.hit);
    figures now = figures_of(after, &sample.hit);
    nkb_buffer_print(out, "  %s: slide %s -> %s, height %s -> %s\n", sample.title, old.slide.text, now.slide.text,
                     old.height.text, now.height.text);
}

static void add_mask(const nkb_named_profile *profile, nkb_key key, nkb_buffer *out) {
    nkb_key mask = nkb_masking_key(&profile->settings, key);
    if (mask != NKB_KEY_COUNT) {
        nkb_buffer_print(out,
                         "Note: '%s' (%s) stops '%s' from working fully, so players will not feel all of this change. "
                         "Change '%s' too.\n",
                         nkb_key_describe(mask)->name, nkb_value_text(mask, profile->settings.values[mask]).text,
                         nkb_key_describe(key)->name, nkb_key_describe(mask)->name);
    }
}

static void add_key_change(const nkb_named_profile *before, const nkb_named_profile *after, nkb_key_edit typed,
                           bool is_set, nkb_buffer *out) {
    nkb_key key = nkb_key_named(typed.key);
    if (key == NKB_KEY_COUNT) {
        nkb_buffer_print(out, "%s: %s %s.\n", after->name, is_set ? "set" : "unset", nkb_quote(typed.key).text);
        return;
    }
    double old = before->settings.values[key];
    double now = after->settings.values[key];
    nkb_buffer_print(out, "%s: %s %s -> %s.\n", after->name, nkb_key_describe(key)->name, nkb_value_text(key, old).text,
                     nkb_value_text(key, now).text);
    nkb_number_change change;
    if (is_set && now < 0 && old > 0 && !nkb_number_change_parse(typed.value, &change)) {
        nkb_buffer_print(out, "Note: The value is now below zero. To lower a value by %s, write -=%s.\n",
                         nkb_number(-now).text, nkb_number(-now).text);
    }
}

/* The two usual hits, then one for each key that they would not show. */
static nkb_sample_hit sample_at(const nkb_edit *edit, size_t index) {
    static const nkb_key usual[] = {NKB_HORIZONTAL, NKB_HORIZONTAL_EXTRA};
    return nkb_sample_for(index < 2 ? usual[index] : nkb_key_named(nkb_edit_key_at(edit, index - 2).key));
}

static void add_key_edit(const nkb_named_profile *before, const nkb_named_profile *after, const nkb_edit *edit,
                         nkb_buffer *out) {
    size_t count = edit->more_count + 1;
    for (size_t i = 0; i < count; i++) {
        add_key_change(before, after, nkb_edit_key_at(edit, i), edit->kind == NKB_SET_KEY, out);
    }
    for (size_t i = 0; i < count + 2; i++) {
        nkb_sample_hit sample = sample_at(edit, i);
        size_t first = 0;
        while (strcmp(sample_at(edit, first).title, sample.title) != 0) {
            first++;
        }
        if (first == i) {
            add_sample(before, after, sample, out);
        }
    }
    for (size_t i = 0; i < count; i++) {
        add_mask(after, nkb_key_named(nkb_edit_key_at(edit, i).key), out);
    }
}

static void add_binding(const nkb_config *config, const nkb_arena *arena, nkb_buffer *out) {
    nkb_buffer_print(out, "Profile %s now applies in ", nkb_quote(arena->profile->name).text);
    nkb_report_arena(config, arena, out);
    nkb_buffer_add(out, ".\n");
}

static void add_earlier_binding(const nkb_arena *old, const nkb_arena *now, const nkb_edit *edit, nkb_buffer *out) {
    nkb_buffer_print(out, "Before, it had profile %s and ", nkb_quote(old->profile->name).text);
    nkb_report_area(old, out);
    nkb_buffer_add(out, ".\n");
    if (now->has_region && !edit->region && edit->world) {
        nkb_buffer_add(out, "The arena keeps its region. To remove the region, add whole-world to the command.\n");
    }
}

static void add_merge(const nkb_config *before, const nkb_config *after, nkb_buffer *out) {
    for (size_t i = 0; i < nkb_config_profile_count(after); i++) {
        const nkb_named_profile *profile = nkb_config_profile(after, i);
        const nkb_named_profile *old = nkb_profile_named(before, profile->name);
        if (profile->line > 0 && (!old || old->line == 0)) {
            nkb_buffer_print(out, "Added profile %s%s.\n", nkb_quote(profile->name).text,
                             old ? ", which replaces the built-in profile of that name" : "");
        }
    }
    for (size_t i = nkb_config_arena_count(before); i < nkb_config_arena_count(after); i++) {
        add_binding(after, nkb_config_arena(after, i), out);
    }
    for (size_t i = nkb_config_rule_count(before); i < nkb_config_rule_count(after); i++) {
        const nkb_rule *rule = nkb_config_rule(after, i);
        nkb_buffer_print(out, "Added rule %zu: profile %s for %s.\n", i + 1, nkb_quote(rule->profile->name).text,
                         nkb_quote(rule->text).text);
    }
    const char *old = nkb_config_default_profile(before)->name;
    const char *now = nkb_config_default_profile(after)->name;
    if (!nkb_is_same_name(old, now)) {
        nkb_buffer_print(out, "The default profile is now %s. Before, it was %s.\n", nkb_quote(now).text,
                         nkb_quote(old).text);
    } else if (nkb_config_arena_count(before) == nkb_config_arena_count(after) &&
               nkb_config_rule_count(before) == nkb_config_rule_count(after)) {
        nkb_buffer_add(out, "To use a profile, type /kb default, /kb bind or /kb assign.\n");
    }
}

void nkb_report_edit(const nkb_config *before, const nkb_config *after, const nkb_edit *edit, nkb_buffer *out) {
    if (edit->kind == NKB_MERGE_FILE) {
        add_merge(before, after, out);
        return;
    }
    if (edit->kind == NKB_ADD_RULE || edit->kind == NKB_REMOVE_RULE) {
        nkb_report_rule_edit(before, after, edit, out);
        return;
    }
    const nkb_named_profile *old = nkb_profile_named(before, edit->name);
    const nkb_named_profile *now = nkb_profile_named(after, edit->name);
    const nkb_arena *arena = nkb_config_find_arena(after, edit->name);
    if (edit->kind <= NKB_COPY_PROFILE && now) {
        nkb_buffer_print(out, "Created profile %s, which %s %s. To use it, type /kb default, /kb bind or /kb assign.\n",
                         nkb_quote(now->name).text, edit->kind == NKB_COPY_PROFILE ? "is a copy of" : "extends",
                         nkb_quote(edit->profile).text);
    } else if (edit->kind == NKB_DELETE_PROFILE) {
        nkb_buffer_print(out, "Deleted profile %s.%s\n", nkb_quote(edit->name).text,
                         now ? " The built-in profile of that name applies again." : "");
    } else if (edit->kind <= NKB_UNSET_KEY && old && now) {
        add_key_edit(old, now, edit, out);
    } else if (edit->kind == NKB_SET_DEFAULT) {
        nkb_buffer_print(out, "The default profile is now %s.\n",
                         nkb_quote(nkb_config_default_profile(after)->name).text);
    } else if (arena) {
        add_binding(after, arena, out);
        const nkb_arena *earlier = nkb_config_find_arena(before, edit->name);
        if (earlier) {
            add_earlier_binding(earlier, arena, edit, out);
        }
    } else {
        nkb_buffer_print(out, "Removed arena %s.\n", nkb_quote(edit->name).text);
    }
}
