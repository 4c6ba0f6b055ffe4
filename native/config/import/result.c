#include "result.h"

#include <string.h>

#include "names.h"
#include "nkb/write.h"
#include "quote.h"

typedef struct found_profile {
    const char *name;
    nkb_settings settings;
    struct found_profile *next;
} found_profile;

typedef struct found_world {
    const char *name, *profile;
    struct found_world *next;
} found_world;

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

/* NULL for a profile that there is not. */
static const char *written_name(const source_result *result, const char *name) {
    const found_profile *profile = name ? profile_named(result, name) : NULL;
    return profile ? nkb_pool_print(result->pool, "%s%s", result->prefix, profile->name) : NULL;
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
}
