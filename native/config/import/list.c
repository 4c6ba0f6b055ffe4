/* The usual values with no tool's name on them: pasted lists, and the YAML or JSON of a tool that is not known. */
#include "list.h"

#include <string.h>

#include "convert.h"
#include "names.h"
#include "number.h"
#include "quote.h"
#include "source_format.h"

enum {
    MAX_HEADING_LEVELS = 4 /* that are searched for the word "knockback" */
};

/* The entry that gave each key. */
typedef struct list_values {
    source_node *sources[NKB_KEY_COUNT];
    nkb_settings settings;
    size_t count;
} list_values;

static nkb_key key_of(const source_node *entry) {
    return entry->first ? NKB_KEY_COUNT : nkb_list_key(nkb_label_of(entry->key));
}

/* Such as `extra: {horizontal: 0.5, vertical: 0.1}`. */
static bool is_group(const source_node *node) {
    bool has_key = false;
    for (const source_node *entry = nkb_source_is_section(node) ? node->first : NULL; entry; entry = entry->next) {
        nkb_key key = key_of(entry);
        if (key != NKB_HORIZONTAL && key != NKB_VERTICAL && key != NKB_KEY_COUNT &&
            nkb_is_filler(nkb_label_of(node->key))) {
            return false;
        }
        has_key |= nkb_list_key_in(node->key, entry->key) != NKB_KEY_COUNT;
    }
    return has_key;
}

static bool is_under_knockback(const source_node *node) {
    bool is_under = false;
    for (int level = 0; node && level < MAX_HEADING_LEVELS && !is_under; level++, node = node->parent) {
        is_under = nkb_is_about_knockback(nkb_label_of(node->key));
    }
    return is_under;
}

/* One value could mean anything in a program's settings, and inside a list a pair is some special hit's. */
static bool is_list(const source_node *section, bool is_inside_list) {
    size_t count = 0;
    const source_node *usual = NULL;
    for (const source_node *entry = nkb_source_is_section(section) ? section->first : NULL; entry;
         entry = entry->next) {
        nkb_key key = key_of(entry);
        count += key != NKB_KEY_COUNT || is_group(entry);
        bool is_main = key != NKB_KEY_COUNT && nkb_key_describe(key)->flags & (NKB_IN_FORMULA | NKB_DIVISOR);
        usual = is_main && key != NKB_VERTICAL_LIMIT ? entry : usual;
    }
    return is_inside_list ? count >= 3 : count >= 2 || is_under_knockback(usual);
}

static bool contains_list(const source_node *node) {
    bool contains = is_list(node, false);
    for (const source_node *child = nkb_source_first(node); child && !contains; child = child->next) {
        contains = contains_list(child);
    }
    return contains;
}

static format_match recognise(const source_file *file) {
    return (file->text_lists ? file->text_lists->first != NULL : contains_list(file->root)) ? FORMAT_IF_NAMED
                                                                                            : FORMAT_NO_MATCH;
}

/* Here 0 and 1 are numbers. */
static bool is_switch(const source_node *entry) {
    return entry->text && !strchr("01", *entry->text) && nkb_find_switch(entry->text) >= 0;
}

static void check_range(source_node *entry, nkb_key key, double value) {
    const nkb_key_info *info = nkb_key_describe(key);
    bool is_bound =
        key == NKB_VERTICAL_LIMIT || key == NKB_VERTICAL_MAX ? value > 0 : key == NKB_VERTICAL_MIN && value < 0;
    if (!nkb_key_accepts(key, value) && !is_bound) {
        nkb_source_error(entry, "is %s. Write a number from %s to %s.", nkb_number(value).text,
                         nkb_number(info->minimum).text, nkb_number(info->maximum).text);
    } else if (info->flags & NKB_DIVISOR && value > 0 && value < 1) {
        nkb_source_warn(
            entry,
            "is below 1, so the victim's old speed grows on each hit. If the other server multiplies by its "
            "friction, write %s instead.",
            nkb_number(nkb_round(1 / value, 4)).text);
    }
}

/* A switch with a value's name, such as `friction: true`, is left unread. */
static void read_value(list_values *list, source_node *entry, nkb_key key) {
    if (key == NKB_KEY_COUNT || (key != NKB_SPRINT_RULE && is_switch(entry))) {
        return;
    }
    const nkb_key_info *info = nkb_key_describe(key);
    double value = 0;
    entry->is_read = true;
    if (key == NKB_SPRINT_RULE) {
        value = nkb_source_switch(entry, true) ? NKB_W_TAP : NKB_EVERY_HIT;
    } else if (nkb_source_read_number(entry, &value)) {
        check_range(entry, key, value);
        value = value == 0 ? 0 : fmin(fmax(value, info->minimum), info->maximum);
    }
    const source_node *earlier = list->sources[key];
    if (earlier && list->settings.values[key] != value) {
        nkb_source_error(
            entry,
            "is given twice. It is also on line %u. Remove one, or put a name such as 'combo:' before each list.",
            earlier->location.line);
    }
    list->settings.values[key] = value;
    list->sources[key] = entry;
    list->count++;
}

/* `is_given` is by key. A value that may have been meant for a missing key must not leave that key at its default. */
static void report_unread(source_node *entry, const bool *is_given) {
    nkb_label label = nkb_label_of(entry->key);
    nkb_key meant = is_switch(entry) && nkb_list_key(label) == NKB_KEY_COUNT ? NKB_KEY_COUNT
                                                                             : nkb_list_similar_key(label, is_given);
    double unused = 0;
    if (!*entry->key && entry->text) {
        nkb_error(&entry->file->problems, entry->location,
                  "%s has no name before it. Write one name and one number for each value, as in 'horizontal 0.35'.",
                  nkb_quote(entry->text).text);
    } else if (meant != NKB_KEY_COUNT && nkb_list_key(label) == meant) {
        (void)nkb_source_read_number(entry, &unused);
    } else if (meant != NKB_KEY_COUNT) {
        const char *name = nkb_key_describe(meant)->name;
        nkb_source_error(entry,
                         "was not understood, and the list has no '%s'. Write '%s' and its number, or remove this.",
                         name, name);
    } else {
        nkb_source_warn(entry, "was not imported. It is not one of the usual knockback values.");
    }
}

/* What forks call the maximum is the limit, and two frictions that agree are one. */
static void normalise(list_values *list, bool *is_given) {
    double *values = list->settings.values;
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        is_given[key] = list->sources[key] != NULL;
    }
    if (is_given[NKB_VERTICAL_MAX] && !is_given[NKB_VERTICAL_LIMIT]) {
        values[NKB_VERTICAL_LIMIT] = fmax(values[NKB_VERTICAL_MAX], 0);
        values[NKB_VERTICAL_MAX] = NAN;
        is_given[NKB_VERTICAL_LIMIT] = true;
    }
    double horizontal = values[is_given[NKB_FRICTION_HORIZONTAL] ? NKB_FRICTION_HORIZONTAL : NKB_FRICTION];
    double vertical = values[is_given[NKB_FRICTION_VERTICAL] ? NKB_FRICTION_VERTICAL : NKB_FRICTION];
    values[NKB_FRICTION_HORIZONTAL] = NAN;
    nkb_convert_friction(&list->settings, horizontal, vertical);
    is_given[NKB_FRICTION] |= is_given[NKB_FRICTION_HORIZONTAL] || is_given[NKB_FRICTION_VERTICAL];
}

static void warn_of_defaults(const source_node *section, const char *name, const list_values *list,
                             const bool *is_given) {
    nkb_buffer missing = {0};
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        if (nkb_key_describe(key)->flags & NKB_IN_FORMULA && nkb_algorithm_has_key(NKB_VANILLA, key) &&
            !is_given[key]) {
            nkb_buffer_print(&missing, "%s%s %s", missing.length > 0 ? ", " : "", nkb_key_describe(key)->name,
                             nkb_number(list->settings.values[key]).text);
        }
    }
    nkb_problems *problems = &section->file->problems;
    const char *defaults = nkb_pool_keep(problems->pool, &missing);
    if (*defaults && problems->errors == 0) {
        nkb_warning(problems, section->location, "Some values are missing from the list, so %s uses vanilla's: %s.",
                    nkb_quote(name).text, defaults);
    }
    const double *values = list->settings.values;
    if (!is_given[NKB_VERTICAL_LIMIT] && values[NKB_VERTICAL] > values[NKB_VERTICAL_LIMIT]) {
        nkb_source_warn(list->sources[NKB_VERTICAL],
                        "is above vanilla's limit of 0.4, so the lift stops there. Set 'vertical-limit' higher.");
    }
}

/* The section's own name, or else the nearest meaningful one above it. NULL for none. */
static const char *heading_of(source_node *section) {
    const source_node *own = nkb_source_child(section, "name");
    if (own && own->text && *own->text) {
        return own->text;
    }
    for (const source_node *node = section; node; node = node->parent) {
        bool is_profile = node->parent && *node->key && strcmp(node->parent->key, "profiles") == 0;
        if (is_profile || !nkb_is_filler(nkb_label_of(node->key))) {
            return node->key;
        }
    }
    return NULL;
}

/* Under `rod`, a pair is the rod's. A whole list under `tnt-run` is a kit's. */
static bool is_for_special_hits(const source_node *section, const char *heading) {
    bool is_special = heading && nkb_names_special_hit(nkb_label_of(heading));
    for (const source_node *entry = section->first; entry && is_special; entry = entry->next) {
        is_special = key_of(entry) != NKB_HORIZONTAL_EXTRA;
    }
    return is_special;
}

static const char *name_for(source_import *import, const source_file *file, const char *heading) {
    const char *name = heading ? heading : nkb_source_file_stem(file);
    name = !heading && nkb_is_filler(nkb_label_of(name)) ? "imported" : name;
    if (!nkb_result_has_profile(&import->result, name)) {
        return name;
    }
    return nkb_pool_print(import->result.pool, "%s-%zu", name, import->result.profile_count + 1);
}

NKB_OWN_FRAME static void import_list(source_import *import, source_node *section) {
    const char *heading = heading_of(section);
    if (is_for_special_hits(section, heading)) {
        nkb_source_warn(section, "was not imported. Only a full list of melee values can become a profile.");
        return;
    }
    list_values list = {.settings = nkb_settings_default(NKB_VANILLA)};
    const char *name = name_for(import, section->file, heading);
    for (source_node *entry = section->first; entry; entry = entry->next) {
        read_value(&list, entry, key_of(entry));
        for (source_node *inner = is_group(entry) ? entry->first : NULL; inner; inner = inner->next) {
            entry->is_read = true;
            read_value(&list, inner, inner->first ? NKB_KEY_COUNT : nkb_list_key_in(entry->key, inner->key));
        }
    }
    bool is_given[NKB_KEY_COUNT];
    normalise(&list, is_given);
    for (source_node *entry = section->first; entry; entry = entry->next) {
        if (entry->is_read) {
            nkb_source_warn_of_unread(entry, "It is not one of the usual knockback values");
        } else if (!is_list(entry, true) && !is_list(entry->first, true)) {
            report_unread(entry, is_given);
        }
    }
    if (list.count > 0 && nkb_result_add_profile(&import->result, section, name, &list.settings)) {
        warn_of_defaults(section, import->result.only_name ? import->result.only_name : name, &list, is_given);
        import->guessed_default = import->result.profile_count == 1 ? name : "default";
    }
}

static bool is_past_limits(const source_import *import, const source_file *file) {
    return import->result.profile_count > NKB_MOST_PROFILES || nkb_has_too_many_errors(&file->problems);
}

static void import_lists(source_import *import, source_node *node, bool is_inside_list) {
    if (is_list(node, is_inside_list)) {
        import_list(import, node);
        is_inside_list = true;
    }
    for (source_node *child = node->first; child && !is_past_limits(import, node->file); child = child->next) {
        import_lists(import, child, is_inside_list);
    }
}

/* A setting whose value is a profile's name chooses the default, or else gives that profile to a world or a kit. */
static void follow_choices(source_import *import, const source_node *node) {
    static const char *const default_keys[] = {"current",          "active",         "default",
                                               "selected",         "profile",        "preset",
                                               "current-profile",  "active-profile", "default-profile",
                                               "selected-profile", "global-profile", "default-knockback",
                                               "default-kb",       "current-kb",     NULL};
    if (node->text && !node->is_read && *node->key && nkb_result_has_profile(&import->result, node->text)) {
        bool is_near_top = !node->parent->parent || nkb_is_filler(nkb_label_of(node->parent->key));
        if (is_near_top && nkb_find_choice(node->key, default_keys) >= 0) {
            import->result.default_profile = node->text;
        } else {
            nkb_source_warn(node, "was not imported. To give a world that profile, use /kb bind.");
        }
    }
    for (const source_node *child = node->first; child; child = child->next) {
        follow_choices(import, child);
    }
}

/* Other tools' recognisers have marked the keys that they looked for. */
static void forget_reading(source_node *node) {
    for (; node; node = node->next) {
        node->is_read = false;
        forget_reading(node->first);
    }
}

static void import_file(source_import *import, source_file *file) {
    if (file->text_lists) {
        file->problems = file->text_lists->problems;
        for (source_node *list = file->text_lists->first; list && !is_past_limits(import, file); list = list->next) {
            import_list(import, list);
        }
    } else {
        forget_reading(file->root);
        import_lists(import, file->root, false);
        follow_choices(import, file->root);
        import->switch_off = "If this file is from a plugin, turn off that plugin's knockback";
    }
}

const source_format nkb_list = {"list", "a list of values", NULL, false, recognise, import_file};
