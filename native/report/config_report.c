#include "config_report.h"

#include <math.h>
#include <string.h>

#include "columns.h"
#include "json.h"
#include "number.h"
#include "quote.h"

void nkb_report_summary(const nkb_config *config, nkb_buffer *out) {
    size_t profiles = 0;
    for (size_t i = 0; i < nkb_config_profile_count(config); i++) {
        profiles += nkb_config_profile(config, i)->line > 0;
    }
    size_t arenas = nkb_config_arena_count(config);
    size_t rules = nkb_config_rule_count(config);
    nkb_buffer_print(out, "%zu profile%s, %zu arena%s, ", profiles, nkb_plural(profiles), arenas, nkb_plural(arenas));
    if (rules > 0) {
        nkb_buffer_print(out, "%zu rule%s, ", rules, nkb_plural(rules));
    }
    nkb_buffer_print(out, "default profile %s\n", nkb_quote(nkb_config_default_profile(config)->name).text);
}

static void add_algorithm_and_parent(const nkb_named_profile *profile, nkb_buffer *out) {
    nkb_buffer_print(out, "algorithm %s", nkb_algorithm_name(profile->settings.algorithm));
    if (profile->parent) {
        nkb_buffer_print(out, ", extends %s%s", profile->parent->line == 0 ? "the built-in " : "",
                         profile->parent->name);
    }
    if (profile->line == 0) {
        nkb_buffer_add(out, ", built in");
    }
}

void nkb_report_area(const nkb_arena *arena, nkb_buffer *out) {
    const nkb_region *region = &arena->region;
    if (arena->has_region) {
        nkb_buffer_print(out, "region [%d, %d, %d] to [%d, %d, %d] in ", region->low[0], region->low[1], region->low[2],
                         region->high[0], region->high[1], region->high[2]);
    }
    const char *noun = arena->world_is_pattern ? "world pattern" : "world";
    nkb_buffer_print(out, "%s %s", arena->world_count > 1 ? "worlds" : noun, arena->world);
}

void nkb_report_matched_rule(const nkb_config *config, const nkb_rule *rule, nkb_buffer *out) {
    nkb_buffer_print(out, "rule %u (%s:%u): %s", rule->index + 1, nkb_config_file_name(config), rule->line, rule->text);
}

void nkb_report_rules(const nkb_config *config, nkb_buffer *out) {
    nkb_buffer_add(out, nkb_config_rule_count(config) > 0 ? "Rules (the first that matches is used):\n" : "");
    for (size_t i = 0; i < nkb_config_rule_count(config); i++) {
        const nkb_rule *rule = nkb_config_rule(config, i);
        nkb_buffer_print(out, "  %zu: profile %s, %s\n", i + 1, rule->profile->name, rule->text);
    }
}

void nkb_report_list(const nkb_config *config, nkb_buffer *out) {
    nkb_buffer_add(out, "Profiles:\n");
    for (size_t i = 0; i < nkb_config_profile_count(config); i++) {
        const nkb_named_profile *profile = nkb_config_profile(config, i);
        nkb_buffer_print(out, "  %s: ", profile->name);
        add_algorithm_and_parent(profile, out);
        nkb_buffer_add(out, profile == nkb_config_default_profile(config) ? " (the default)\n" : "\n");
    }
    nkb_report_rules(config, out);
    nkb_buffer_add(out, nkb_config_arena_count(config) > 0 ? "Arenas:\n" : "Arenas: none\n");
    for (size_t i = 0; i < nkb_config_arena_count(config); i++) {
        const nkb_arena *arena = nkb_config_arena(config, i);
        nkb_buffer_print(out, "  %s: profile %s, ", arena->name, arena->profile->name);
        nkb_report_area(arena, out);
        nkb_buffer_add(out, "\n");
    }
}

static void add_origin(const nkb_config *config, const nkb_named_profile *profile, nkb_key key, nkb_buffer *out) {
    nkb_origin origin = profile->origins[key];
    if (!origin.profile) {
        nkb_buffer_print(out, "%s default", nkb_algorithm_name(profile->settings.algorithm));
        return;
    }
    if (origin.line == 0) {
        nkb_buffer_print(out, "preset %s", origin.profile->name);
        return;
    }
    if (origin.profile != profile) {
        nkb_buffer_print(out, "from %s, ", origin.profile->name);
    }
    nkb_buffer_print(out, "%s:%u", nkb_config_file_name(config), origin.line);
}

static bool is_shown(const nkb_named_profile *profile, nkb_key key) {
    return !isnan(profile->settings.values[key]) || profile->origins[key].profile;
}

static void add_unset_keys(const nkb_named_profile *profile, nkb_buffer *out) {
    const size_t line_width = 100;
    size_t line_start = out->length;
    const char *before = "  Not set:";
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        if (nkb_algorithm_has_key(profile->settings.algorithm, key) && !is_shown(profile, key)) {
            bool wraps = out->length - line_start > line_width - strlen(nkb_key_describe(key)->name);
            line_start = wraps ? out->length : line_start;
            nkb_buffer_print(out, "%s%s%s", before, wraps ? "\n    " : " ", nkb_key_describe(key)->name);
            before = ",";
        }
    }
    nkb_buffer_add(out, *before == ',' ? "\n" : "");
}

void nkb_report_profile(const nkb_config *config, const nkb_named_profile *profile, nkb_buffer *out) {
    nkb_buffer_print(out, "%s: ", profile->name);
    add_algorithm_and_parent(profile, out);
    nkb_buffer_add(out, profile->settings.algorithm == NKB_SERVER ? "\n  Every hit uses the server's own knockback.\n"
                                                                  : "\n");
    if (profile->description) {
        nkb_buffer_print(out, "  %s\n", profile->description);
    }
    nkb_buffer rows = {0};
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        if (is_shown(profile, key)) {
            nkb_buffer_print(&rows, "  %s\t%s\t", nkb_key_describe(key)->name,
                             nkb_value_text(key, profile->settings.values[key]).text);
            add_origin(config, profile, key, &rows);
            nkb_buffer_add(&rows, "\n");
        }
    }
    nkb_add_columns(out, &rows);
    add_unset_keys(profile, out);
}

static void add_json_text_and_free(nkb_buffer *out, const char *key, nkb_buffer *text) {
    nkb_json_text(out, key, nkb_buffer_text(text));
    out->failed |= text->failed;
    nkb_buffer_free(text);
}

void nkb_report_profile_json(const nkb_config *config, const nkb_named_profile *profile, nkb_buffer *out) {
    nkb_algorithm algorithm = profile->settings.algorithm;
    nkb_json_begin_object(out, NULL);
    nkb_json_text(out, "name", profile->name);
    nkb_json_text(out, "algorithm", nkb_algorithm_name(algorithm));
    nkb_json_text(out, "extends", profile->parent ? profile->parent->name : NULL);
    nkb_json_text(out, "description", profile->description);
    nkb_json_begin_object(out, "values");
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        double value = profile->settings.values[key];
        if (nkb_key_describe(key)->choices && !isnan(value)) {
            nkb_json_text(out, nkb_key_describe(key)->name, nkb_value_text(key, value).text);
        } else if (nkb_algorithm_has_key(algorithm, key)) {
            nkb_json_number(out, nkb_key_describe(key)->name, value);
        }
    }
    nkb_json_end_object(out);
    nkb_json_begin_object(out, "sources");
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        if (nkb_algorithm_has_key(algorithm, key)) {
            nkb_buffer origin = {0};
            add_origin(config, profile, key, &origin);
            add_json_text_and_free(out, nkb_key_describe(key)->name, &origin);
        }
    }
    nkb_json_end_object(out);
    nkb_json_end_object(out);
    nkb_buffer_add(out, "\n");
}

void nkb_report_arena(const nkb_config *config, const nkb_arena *arena, nkb_buffer *out) {
    if (!arena) {
        nkb_buffer_add(out, "default-profile: the player is not in an arena");
        return;
    }
    nkb_buffer_print(out, "arena %s (%s:%u): ", arena->name, nkb_config_file_name(config), arena->line);
    nkb_report_area(arena, out);
}

static void add_reason(const nkb_config *config, const nkb_rule *rule, nkb_choice choice, nkb_buffer *out) {
    if (rule) {
        nkb_report_matched_rule(config, rule, out);
    } else {
        nkb_report_arena(config, choice.arena, out);
    }
}

void nkb_report_choice(const nkb_config *config, const nkb_rule *rule, nkb_choice choice, nkb_buffer *out) {
    nkb_buffer_print(out, "%s\n", (rule ? rule->profile : choice.profile)->name);
    add_reason(config, rule, choice, out);
    nkb_buffer_add(out, "\n");
}

void nkb_report_choice_json(const nkb_config *config, const nkb_rule *rule, nkb_choice choice, nkb_buffer *out) {
    nkb_buffer reason = {0};
    add_reason(config, rule, choice, &reason);
    nkb_json_begin_object(out, NULL);
    nkb_json_text(out, "profile", (rule ? rule->profile : choice.profile)->name);
    nkb_json_text(out, "arena", choice.arena && !rule ? choice.arena->name : NULL);
    add_json_text_and_free(out, "rule", &reason);
    nkb_json_end_object(out);
    nkb_buffer_add(out, "\n");
}
