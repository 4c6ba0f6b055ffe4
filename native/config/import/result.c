#include "result.h"

#include <string.h>

#include "names.h"
#include "nkb/rules.h"
#include "nkb/write.h"
#include "quote.h"
#include "yaml_edit.h"

typedef struct found_profile {
    const char *name;
    nkb_settings settings;
    struct found_profile *next;
} found_profile;

typedef struct found_world {
    const char *name, *profile;
    struct found_world *next;
} found_world;

typedef struct found_name {
    const char *text;
    struct found_name *next;
} found_name;

typedef struct found_rule {
    source_names modes, worlds;
    const char *profile;
    struct found_rule *next;
} found_rule;

/* NULL for a text that cannot be a name. */
static const char *folded_name(const source_result *result, const char *name) {
    return nkb_is_valid_name(name) ? nkb_fold_name(result->pool, name) : NULL;
}

static found_profile *profile_named(const source_result *result, const char *name) {
    const char *folded = folded_name(result, name);
    return folded ? nkb_name_table_get(&result->profiles, folded) : NULL;
}

bool nkb_result_has_profile(const source_result *result, const char *name) {
    return profile_named(result, name) != NULL;
}

bool nkb_result_add_profile(source_result *result, const source_node *source, const char *name,
                            const nkb_settings *settings) {
    nkb_problems *problems = &source->file->problems;
    const char *folded = folded_name(result, name);
    if (!folded) {
        nkb_warning(problems, source->location, "%s was not imported, because it cannot be a profile's name.",
                    nkb_quote(name).text);
        return false;
    }
    found_profile *profile = nkb_name_table_get(&result->profiles, folded);
    if (profile) {
        nkb_warning(problems, source->location, "%s replaces the earlier profile %s, because they have the same name.",
                    nkb_quote(name).text, nkb_quote(profile->name).text);
        profile->settings = *settings;
        return true;
    }
    if (result->profile_count++ == NKB_MOST_PROFILES) {
        nkb_error(problems, source->location, "There are too many profiles. The limit is %d.", NKB_MOST_PROFILES);
    }
    profile = result->profile_count > NKB_MOST_PROFILES ? NULL : nkb_pool_take(result->pool, 1, sizeof *profile);
    if (!profile || !nkb_name_table_put(&result->profiles, result->pool, folded, profile)) {
        return false;
    }
    *profile = (found_profile){result->only_name ? result->only_name : name, *settings};
    if (!*result->prefix && !result->only_name && strcmp(folded, nkb_algorithm_name(NKB_SERVER)) == 0) {
        profile->name = "imported-server";
        nkb_warning(problems, source->location,
                    "%s was imported as '%s', because 'server' means the server's own knockback.", nkb_quote(name).text,
                    profile->name);
    }
    *(result->last_profile ? &result->last_profile->next : &result->first_profile) = profile;
    result->last_profile = profile;
    return true;
}

void nkb_result_bind(source_result *result, const source_node *source, const char *world, const char *profile) {
    if (result->worlds.count > NKB_MOST_ARENAS) {
        return;
    }
    const char *folded = folded_name(result, world);
    if (!folded || nkb_is_pattern(folded)) {
        nkb_warning(&source->file->problems, source->location,
                    "World %s was not imported, because an arena cannot use that name.", nkb_quote(world).text);
        return;
    }
    found_world *found = nkb_name_table_get(&result->worlds, folded);
    if (found && strcmp(found->name, world) != 0) {
        nkb_warning(&source->file->problems, source->location,
                    "World %s replaces %s, because capital letters make no difference in a world's name.",
                    nkb_quote(world).text, nkb_quote(found->name).text);
    }
    if (!found) {
        found = nkb_pool_take(result->pool, 1, sizeof *found);
        if (!found || !nkb_name_table_put(&result->worlds, result->pool, folded, found)) {
            return;
        }
        *(result->last_world ? &result->last_world->next : &result->first_world) = found;
        result->last_world = found;
        if (result->worlds.count > NKB_MOST_ARENAS) {
            nkb_error(&source->file->problems, source->location, "There are too many worlds. The limit is %d.",
                      NKB_MOST_ARENAS);
        }
    }
    found->name = world;
    found->profile = profile;
}

void nkb_result_add_name(source_result *result, const source_node *source, source_names *names, const char *name) {
    if (!nkb_is_valid_name(name) || strpbrk(name, "*?,;")) {
        nkb_warning(&source->file->problems, source->location,
                    "%s is left out of the rules, because a rule cannot use that name.", nkb_quote(name).text);
        return;
    }
    found_name *added = nkb_pool_take(result->pool, 1, sizeof *added);
    if (added) {
        added->text = name;
        *(names->last ? &names->last->next : &names->first) = added;
        names->last = added;
    }
}

void nkb_result_add_rule(source_result *result, source_names modes, source_names worlds, const char *profile) {
    found_rule *rule = nkb_pool_take(result->pool, 1, sizeof *rule);
    if (rule) {
        *rule = (found_rule){modes, worlds, profile};
        *(result->last_rule ? &result->last_rule->next : &result->first_rule) = rule;
        result->last_rule = rule;
    }
}

/* NULL for a profile that there is not. */
static const char *written_name(const source_result *result, const char *name) {
    const found_profile *profile = name ? profile_named(result, name) : NULL;
    return profile ? nkb_pool_print(result->pool, "%s%s", result->prefix, profile->name) : NULL;
}

static void write_condition(nkb_buffer *yaml, nkb_condition_kind kind, source_names names) {
    if (!names.first) {
        return;
    }
    bool is_list = names.first != names.last;
    nkb_buffer_print(yaml, "%s: %s", nkb_condition_names[kind], is_list ? "[" : "");
    for (const found_name *name = names.first; name; name = name->next) {
        nkb_add_scalar(yaml, name->text);
        nkb_buffer_add(yaml, is_list && !name->next ? "], " : ", ");
    }
}

static void write_rules(const source_result *result, nkb_buffer *yaml) {
    for (const found_rule *rule = result->first_rule; rule; rule = rule->next) {
        const char *profile = written_name(result, rule->profile);
        nkb_buffer_add(yaml, rule == result->first_rule ? "rules:\n  - {" : "  - {");
        write_condition(yaml, NKB_IF_COMBAT_MODE, rule->modes);
        write_condition(yaml, NKB_IF_WORLD, rule->worlds);
        nkb_buffer_add(yaml, "profile: ");
        nkb_add_scalar(yaml, profile ? profile : nkb_algorithm_name(NKB_SERVER));
        nkb_buffer_add(yaml, "}\n");
    }
}

void nkb_result_write(const source_result *result, const char *description, nkb_buffer *yaml) {
    nkb_write_head(yaml, written_name(result, result->default_profile));
    for (const found_profile *profile = result->first_profile; profile; profile = profile->next) {
        nkb_write_profile(yaml, nkb_pool_print(result->pool, "%s%s", result->prefix, profile->name), description,
                          &profile->settings, NULL);
    }
    for (const found_world *world = result->first_world; world; world = world->next) {
        const char *profile = written_name(result, world->profile);
        nkb_write_arena(yaml, world == result->first_world,
                        nkb_pool_print(result->pool, "%s%s", result->prefix, world->name), world->name,
                        profile ? profile : nkb_algorithm_name(NKB_SERVER));
    }
    write_rules(result, yaml);
}
