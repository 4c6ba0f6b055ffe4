#include "nkb/world.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model.h"
#include "pattern.h"
#include "world_names.h"

struct nkb_world {
    nkb_choice outside_regions;
    size_t index_count;
    nkb_region_index indexes[];
};

static const nkb_world_group *exact_group(const nkb_config *config, const char *folded_world) {
    return nkb_is_pattern(folded_world) ? NULL : nkb_name_table_get(&config->groups_by_world, folded_world);
}

static const nkb_world_group *matching_pattern(const nkb_world_group *from, nkb_world_id id) {
    while (from && !nkb_world_matches(from->folded_world, id)) {
        from = from->next_pattern;
    }
    return from;
}

/* `first` is the earliest arena so far that covers the whole world. */
static void add_group(nkb_world *world, const nkb_world_group *group, const nkb_arena **first) {
    if (group && group->region_count > 0) {
        world->indexes[world->index_count++] = group->regions;
    }
    if (group && group->whole_world && (!*first || group->whole_world < *first)) {
        *first = group->whole_world;
    }
}

static nkb_world *open_world(const nkb_config *config, nkb_world_id id) {
    const nkb_world_group *first_match = matching_pattern(config->first_pattern, id);
    size_t groups = 2; /* by name, and by key */
    for (const nkb_world_group *group = first_match; group; group = matching_pattern(group->next_pattern, id)) {
        groups++;
    }
    nkb_world *world = calloc(1, sizeof *world + groups * sizeof *world->indexes);
    if (!world) {
        return NULL;
    }
    const nkb_arena *by_pattern = NULL;
    for (const nkb_world_group *group = first_match; group; group = matching_pattern(group->next_pattern, id)) {
        add_group(world, group, &by_pattern);
    }
    const nkb_arena *arena = NULL;
    add_group(world, exact_group(config, id.name), &arena);
    add_group(world, strchr(id.key, ':') ? exact_group(config, id.key) : NULL, &arena);
    arena = arena ? arena : by_pattern;
    world->outside_regions = (nkb_choice){arena ? arena->profile : config->default_profile, arena};
    return world;
}

nkb_world *nkb_world_open(const nkb_config *config, const char *name) {
    nkb_pool scratch = {0};
    nkb_world_id id;
    nkb_world *world = nkb_identify_world(&scratch, name, &id) ? open_world(config, id) : NULL;
    nkb_pool_free(&scratch);
    return world;
}

void nkb_world_close(nkb_world *world) {
    free(world);
}

bool nkb_world_has_regions(const nkb_world *world) {
    return world->index_count > 0;
}

static bool can_be_in_a_region(double coordinate) {
    return fabs(coordinate) < 0x1p31;
}

/* Truncating a positive number floors it. The sum seldom rounds up, so the check costs little. */
static int32_t block_of(double coordinate) {
    int64_t block = (int64_t)(coordinate + 0x1p31) + INT32_MIN;
    while (__builtin_expect(coordinate < (double)block, false)) {
        block--;
    }
    return (int32_t)block;
}

nkb_choice nkb_world_choose(const nkb_world *world, double x, double y, double z) {
    if (world->index_count == 0 || !can_be_in_a_region(x) || !can_be_in_a_region(y) || !can_be_in_a_region(z)) {
        return world->outside_regions;
    }
    const int32_t block[] = {block_of(x), block_of(y), block_of(z)};
    const nkb_region_box *smallest = NULL;
    for (size_t i = 0; i < world->index_count; i++) {
        smallest = nkb_region_index_search(&world->indexes[i], block, smallest);
    }
    return smallest ? smallest->choice : world->outside_regions;
}
