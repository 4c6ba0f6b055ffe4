/* The private layout of a loaded configuration, and the calls that read the file's sections into one. */
#ifndef NKB_MODEL_H
#define NKB_MODEL_H

#include "document.h"
#include "name_list.h"
#include "name_table.h"
#include "nkb/rules.h"
#include "region_index.h"

/* The arenas that name one world, or one pattern. */
typedef struct nkb_world_group {
    const char *folded_world;
    const nkb_arena *whole_world; /* the first without a region, or NULL */
    nkb_region_index regions;
    size_t region_count;
    struct nkb_world_group *next_pattern;
} nkb_world_group;

struct nkb_config {
    nkb_pool pool;
    const char *file_name;

    nkb_config *built_in; /* the algorithms and the presets, as a configuration of their own; NULL in that one */
    nkb_named_profile **profiles;
    size_t profile_count;
    nkb_name_table profiles_by_name;
    const nkb_named_profile *default_profile;

    nkb_rule *rules;
    size_t rule_count;

    nkb_arena *arenas;
    const nkb_name_list **worlds_of_arena;
    size_t arena_count;
    nkb_name_table arenas_by_name;
    nkb_name_table groups_by_world;
    nkb_world_group *first_pattern;
};

/* Fills in the built-ins and the `profiles` section, which may be NULL. False when loading cannot go on. */
bool nkb_read_profiles(nkb_config *config, const nkb_entry *section, nkb_problems *problems);

/* The profile that an entry's value names. NULL after an error. */
const nkb_named_profile *nkb_read_profile_name(const nkb_config *config, const nkb_entry *entry,
                                               nkb_problems *problems);

/* Reads the `arenas` section, which may be NULL, once the profiles have been read. */
void nkb_read_arenas(nkb_config *config, const nkb_entry *section, nkb_problems *problems);

/* `section` may be NULL. The profiles must have been read. */
void nkb_read_rules(nkb_config *config, const nkb_entry *section, nkb_problems *problems);

#endif
