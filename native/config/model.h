/* The private layout of a loaded configuration. */
#ifndef NKB_MODEL_H
#define NKB_MODEL_H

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

#endif
