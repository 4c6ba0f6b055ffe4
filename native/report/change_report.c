#include <stdlib.h>
#include <string.h>

#include "config_report.h"
#include "names.h"
#include "nkb/difference.h"
#include "quote.h"

enum {
    MAX_NAMES = 10,      /* in one line */
    MAX_LINES = 20,      /* of changed profiles, and again of changed arenas */
    MAX_RULE_LINES = 10, /* of removed rules, of changed ones, and of added ones */
    UNPAIRED = NKB_MAX_RULES,
};

/* Null for a built-in too: the file does not have it. */
static const nkb_named_profile *written(const nkb_named_profile *profile) {
    return profile && profile->line > 0 ? profile : NULL;
}

typedef struct name_list {
    const char *names[MAX_NAMES];
    size_t count;
} name_list;

static void add_name(name_list *list, const char *name) {
    if (list->count < MAX_NAMES) {
        list->names[list->count] = name;
    }
    list->count++;
}

static void print_names(const char *verb, const char *kind, const name_list *list, nkb_buffer *out) {
    if (list->count == 0) {
        return;
    }
    nkb_buffer_print(out, "%s %zu %s%s:", verb, list->count, kind, nkb_plural(list->count));
    for (size_t i = 0; i < list->count && i < MAX_NAMES; i++) {
        nkb_buffer_print(out, "%s %s", i > 0 ? "," : "", nkb_quote(list->names[i]).text);
    }
    if (list->count > MAX_NAMES) {
        nkb_buffer_print(out, " and %zu more", list->count - MAX_NAMES);
    }
    nkb_buffer_add(out, ".\n");
}

/* What `one` has and `other` lacks. Returns whether there is any. */
static bool print_unpaired(const char *verb, const nkb_config *one, const nkb_config *other, nkb_buffer *out) {
    name_list profiles = {0};
    for (size_t i = 0; i < nkb_config_profile_count(one); i++) {
        const nkb_named_profile *profile = written(nkb_config_profile(one, i));
        if (profile && !written(nkb_profile_named(other, profile->name))) {
            add_name(&profiles, profile->name);
        }
    }
    print_names(verb, "profile", &profiles, out);
    name_list arenas = {0};
    for (size_t i = 0; i < nkb_config_arena_count(one); i++) {
        const char *name = nkb_config_arena(one, i)->name;
        if (!nkb_config_find_arena(other, name)) {
            add_name(&arenas, name);
        }
    }
    print_names(verb, "arena", &arenas, out);
    return profiles.count + arenas.count > 0;
}

static void print_value_change(const nkb_named_profile *old, const nkb_named_profile *now, nkb_key key,
                               nkb_buffer *out) {
    const char *name = nkb_key_describe(key)->name;
    nkb_number_text old_value = nkb_value_text(key, old->settings.values[key]);
    nkb_number_text value = nkb_value_text(key, now->settings.values[key]);
    if (now->origins[key].profile != now) {
        nkb_buffer_print(out, "removed %s (was %s)", name, old_value.text);
    } else if (old->origins[key].profile != old) {
        nkb_buffer_print(out, "added %s %s", name, value.text);
    } else {
        nkb_buffer_print(out, "%s %s -> %s", name, old_value.text, value.text);
    }
}

static void print_key_change(const nkb_named_profile *old, const nkb_named_profile *now, unsigned key,
                             nkb_buffer *out) {
    if (key == NKB_ALGORITHM_KEY) {
        nkb_buffer_print(out, "algorithm %s -> %s", nkb_algorithm_name(old->settings.algorithm),
                         nkb_algorithm_name(now->settings.algorithm));
    } else if (key == NKB_EXTENDS_KEY) {
        nkb_buffer_print(out, "extends %s -> %s", old->parent ? nkb_quote(old->parent->name).text : "nothing",
                         now->parent ? nkb_quote(now->parent->name).text : "nothing");
    } else if (key == NKB_DESCRIPTION_KEY) {
        nkb_buffer_add(out, now->description ? "new description" : "removed the description");
    } else {
        print_value_change(old, now, (nkb_key)key, out);
    }
}

static unsigned next_changed_key(const nkb_named_profile *old, const nkb_named_profile *now, unsigned from) {
    unsigned key = from;
    while (key <= NKB_DESCRIPTION_KEY && nkb_is_key_written_alike(old, now, key)) {
        key++;
    }
    return key;
}

static void print_overflow(const char *verb, size_t count, size_t shown, const char *kind, nkb_buffer *out) {
    if (count > shown) {
        nkb_buffer_print(out, "%s %zu more %s%s.\n", verb, count - shown, kind, nkb_plural(count - shown));
    }
}

static bool is_removed(const nkb_named_profile *now, unsigned key) {
    return key < NKB_KEY_COUNT ? now->origins[key].profile != now : key == NKB_DESCRIPTION_KEY && !now->description;
}

/* Returns whether it has printed that a key was removed. */
static bool print_changed_profiles(const nkb_config *before, const nkb_config *after, nkb_buffer *out) {
    bool has_removals = false;
    size_t changed = 0;
    for (size_t i = 0; i < nkb_config_profile_count(after); i++) {
        const nkb_named_profile *now = written(nkb_config_profile(after, i));
        const nkb_named_profile *old = now ? written(nkb_profile_named(before, now->name)) : NULL;
        if (!old || next_changed_key(old, now, 0) > NKB_DESCRIPTION_KEY || ++changed > MAX_LINES) {
            continue;
        }
        nkb_buffer_print(out, "Changed profile %s: ", nkb_quote(now->name).text);
        for (unsigned key = next_changed_key(old, now, 0); key <= NKB_DESCRIPTION_KEY;) {
            print_key_change(old, now, key, out);
            has_removals |= is_removed(now, key);
            key = next_changed_key(old, now, key + 1);
            nkb_buffer_add(out, key <= NKB_DESCRIPTION_KEY ? ", " : ".\n");
        }
    }
    print_overflow("Changed", changed, MAX_LINES, "profile", out);
    return has_removals;
}

static bool has_same_profile(const nkb_arena *a, const nkb_arena *b) {
    return nkb_is_same_name(a->profile->name, b->profile->name);
}

static void print_arena_change(const nkb_arena *old, const nkb_arena *now, nkb_buffer *out) {
    nkb_buffer_print(out, "Changed arena %s: ", nkb_quote(now->name).text);
    if (!has_same_profile(old, now)) {
        nkb_buffer_print(out, "profile %s -> %s%s", nkb_quote(old->profile->name).text,
                         nkb_quote(now->profile->name).text, nkb_is_same_place(old, now) ? "" : ", ");
    }
    if (!nkb_is_same_place(old, now)) {
        nkb_report_area(old, out);
        nkb_buffer_add(out, " -> ");
        nkb_report_area(now, out);
    }
    nkb_buffer_add(out, ".\n");
}

static void print_changed_arenas(const nkb_config *before, const nkb_config *after, nkb_buffer *out) {
    size_t changed = 0;
    uint32_t last_index = 0;
    bool is_reordered = false;
    for (size_t i = 0; i < nkb_config_arena_count(after); i++) {
        const nkb_arena *now = nkb_config_arena(after, i);
        const nkb_arena *old = nkb_config_find_arena(before, now->name);
        if (!old) {
            continue;
        }
        is_reordered |= old->index < last_index;
        last_index = old->index;
        if (!(has_same_profile(old, now) && nkb_is_same_place(old, now)) && ++changed <= MAX_LINES) {
            print_arena_change(old, now, out);
        }
    }
    print_overflow("Changed", changed, MAX_LINES, "arena", out);
    /* Where two arenas overlap, their order can decide. */
    nkb_buffer_add(out, is_reordered ? "Changed the order of the arenas.\n" : "");
}

static void print_rule(const char *verb, const nkb_rule *rule, nkb_buffer *out) {
    nkb_buffer_print(out, "%s rule %u: profile %s for %s.\n", verb, rule->index + 1,
                     nkb_quote(rule->profile->name).text, nkb_quote(rule->text).text);
}

void nkb_report_rule_edit(const nkb_config *before, const nkb_config *after, const nkb_edit *edit, nkb_buffer *out) {
    bool is_added = edit->kind == NKB_ADD_RULE;
    const nkb_config *longer = is_added ? after : before;
    size_t number = edit->rule_number > 0 ? edit->rule_number : nkb_config_rule_count(longer);
    print_rule(is_added ? "Added" : "Removed", nkb_config_rule(longer, number - 1), out);
    nkb_buffer_add(out, number < nkb_config_rule_count(longer) ? "The rules after it have new numbers.\n" : "");
}

/* For each rule of one file, the index of the other file's, or UNPAIRED. */
typedef struct pairing {
    uint16_t of_old[NKB_MAX_RULES], of_new[NKB_MAX_RULES];
} pairing;

static bool has_same_conditions(const nkb_rule *a, const nkb_rule *b) {
    return strcmp(a->text, b->text) == 0;
}

static void pair_rules(const nkb_config *before, const nkb_config *after,
                       bool (*belong_together)(const nkb_rule *, const nkb_rule *), pairing *pairs) {
    size_t old_count = nkb_config_rule_count(before);
    for (size_t now = 0; now < nkb_config_rule_count(after); now++) {
        for (size_t old = 0; old < old_count && pairs->of_new[now] == UNPAIRED; old++) {
            if (pairs->of_old[old] == UNPAIRED &&
                belong_together(nkb_config_rule(before, old), nkb_config_rule(after, now))) {
                pairs->of_old[old] = (uint16_t)now;
                pairs->of_new[now] = (uint16_t)old;
            }
        }
    }
}

static bool print_unpaired_rules(const char *verb, const nkb_config *config, const uint16_t *partners,
                                 nkb_buffer *out) {
    size_t count = 0;
    for (size_t i = 0; i < nkb_config_rule_count(config); i++) {
        if (partners[i] == UNPAIRED && ++count <= MAX_RULE_LINES) {
            print_rule(verb, nkb_config_rule(config, i), out);
        }
    }
    print_overflow(verb, count, MAX_RULE_LINES, "rule", out);
    return count > 0;
}

static void print_changed_rules(const nkb_config *before, const nkb_config *after, const pairing *pairs,
                                nkb_buffer *out) {
    size_t count = 0;
    uint32_t last_index = 0;
    bool is_reordered = false;
    for (size_t i = 0; i < nkb_config_rule_count(after); i++) {
        const nkb_rule *now = nkb_config_rule(after, i);
        const nkb_rule *old = nkb_config_rule(before, pairs->of_new[i]);
        if (!old) {
            continue;
        }
        is_reordered |= old->index < last_index;
        last_index = old->index;
        if (!nkb_is_same_rule(old, now) && ++count <= MAX_RULE_LINES) {
            nkb_buffer_print(out, "Changed rule %zu for %s: profile %s -> %s.\n", i + 1, nkb_quote(now->text).text,
                             nkb_quote(old->profile->name).text, nkb_quote(now->profile->name).text);
        }
    }
    print_overflow("Changed", count, MAX_RULE_LINES, "rule", out);
    nkb_buffer_add(out, is_reordered ? "Changed the order of the rules.\n" : "");
}

/* Rules have no names, so they are known by their conditions. Returns whether one was removed. */
static bool print_rule_changes(const nkb_config *before, const nkb_config *after, nkb_buffer *out) {
    pairing *pairs = malloc(sizeof *pairs);
    if (!pairs) {
        out->failed = true;
        return false;
    }
    for (size_t i = 0; i < NKB_MAX_RULES; i++) {
        pairs->of_old[i] = pairs->of_new[i] = UNPAIRED;
    }
    pair_rules(before, after, nkb_is_same_rule, pairs);
    pair_rules(before, after, has_same_conditions, pairs);
    bool has_removals = print_unpaired_rules("Removed", before, pairs->of_old, out);
    print_changed_rules(before, after, pairs, out);
    print_unpaired_rules("Added", after, pairs->of_new, out);
    free(pairs);
    return has_removals;
}

bool nkb_report_changes(const nkb_config *before, const nkb_config *after, nkb_buffer *out) {
    bool has_removals = print_unpaired("Removed", before, after, out);
    const char *old = nkb_config_default_profile(before)->name;
    const char *now = nkb_config_default_profile(after)->name;
    if (!nkb_is_same_name(old, now)) {
        nkb_buffer_print(out, "Changed the default profile: %s -> %s.\n", nkb_quote(old).text, nkb_quote(now).text);
    }
    has_removals |= print_changed_profiles(before, after, out);
    print_changed_arenas(before, after, out);
    has_removals |= print_rule_changes(before, after, out);
    print_unpaired("Added", after, before, out);
    return has_removals;
}
