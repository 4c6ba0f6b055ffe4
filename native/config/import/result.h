/* The profiles, world bindings and rules that an import has found, under the other tool's names. */
#ifndef NKB_IMPORT_RESULT_H
#define NKB_IMPORT_RESULT_H

#include "name_table.h"
#include "nkb/config.h"
#include "tree.h"

/* Start from a pool and a prefix, with the rest zero. */
typedef struct source_result {
    nkb_pool *pool;
    const char *prefix;
    const char *only_name;       /* for the only profile, or NULL to keep its own */
    const char *default_profile; /* NULL leaves hits to the server */
    struct found_profile *first_profile, *last_profile;
    struct found_world *first_world, *last_world;
    struct found_rule *first_rule, *last_rule;
    nkb_name_table profiles, worlds;
    size_t profile_count;
} source_result;

/* Messages point at `source`. A name that differs from an earlier one only in letter case replaces it. False, after a
 * warning, for one that cannot be a name. */
bool nkb_result_add_profile(source_result *result, const source_node *source, const char *name,
                            const nkb_settings *settings);

/* In any letter case. */
bool nkb_result_has_profile(const source_result *result, const char *name);

/* A NULL profile leaves the world's hits to the server. */
void nkb_result_bind(source_result *result, const source_node *source, const char *world, const char *profile);

/* A list of names that grows at its end. Start from zero. */
typedef struct source_names {
    struct found_name *first, *last;
} source_names;

/* Skips, with a warning at `source`, a name that would mean something else in a rule. */
void nkb_result_add_name(source_result *result, const source_node *source, source_names *names, const char *name);

/* A rule for players in one of these combat modes. With no worlds, it applies in all. The profile is as for a world. */
void nkb_result_add_rule(source_result *result, source_names modes, source_names worlds, const char *profile);

void nkb_result_write(const source_result *result, const char *description, nkb_buffer *yaml);

#endif
