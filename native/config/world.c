#include "nkb/world.h"

#include <math.h>
#include <stdlib.h>

#include "model.h"
#include "names.h"

struct nkb_world {
    nkb_choice outside_regions;
    size_t index_count;
    nkb_region_index indexes[];
};

static const nkb_world_group *exact_group(const nkb_config *config, const char *folded_world) {
    return nkb_is_pattern(folded_world) ? NULL : nkb_name_table_get(&config->groups_by_world, folded_world);
}

static const nkb_world_group *matching_pattern(const nkb_world_group *from, const char *folded_world) {
    while (from && !nkb_pattern_matches(from->folded_world, folded_world)) {
        from = from->next_pattern;
    }
    return from;
}

static void add_regions(nkb_world *world, const nkb_world_group *group) {
    if (group && group->region_count > 0) {
        world->indexes[world->index_count++] = group->regions;
    }
}

static nkb_world *open_folded(const nkb_config *config, const char *name) {
    const nkb_world_group *first_match = matching_pattern(config->first_pattern, name);
    size_t groups = 1;
    for (const nkb_world_group *group = first_match; group; group = matching_pattern(group->next_pattern, name)) {
        groups++;
    }
    nkb_world *world = calloc(1, sizeof *world + groups * sizeof *world->indexes);
    if (!world) {
        return NULL;
    }
    const nkb_arena *arena = NULL;
    for (const nkb_world_group *group = first_match; group; group = matching_pattern(group->next_pattern, name)) {
        add_regions(world, group);
        if (group->whole_world && (!arena || group->whole_world < arena)) {
            arena = group->whole_world;
        }
    }
    const nkb_world_group *exact = exact_group(config, name);
    add_regions(world, exact);
    if (exact && exact->whole_world) {
        arena = exact->whole_world;
    }
    world->outside_regions = (nkb_choice){arena ? arena->profile : config->default_profile, arena};
    return world;
}

nkb_world *nkb_world_open(const nkb_config *config, const char *name) {
    nkb_pool scratch = {0};
    const char *folded = nkb_fold_name(&scratch, name);
    nkb_world *world = folded ? open_folded(config, folded) : NULL;
    nkb_pool_free(&scratch);
    return world;
}

void nkb_world_close(nkb_world *world) {
    free(world);
}

static bool can_be_in_a_region(double coordinate) {
    return fabs(coordinate) < 0x1p31;
}

/* Truncating a positive number floors it. The sum rounds up too seldom for the check to hold a hit up. */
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

static bool matches_any(const char *pattern, const char *const *folded_worlds, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (nkb_pattern_matches(pattern, folded_worlds[i])) {
            return true;
        }
    }
    return false;
}

void nkb_warn_of_unmatched_arenas(const nkb_config *config, const char *const *world_names, size_t count,
                                  nkb_buffer *messages) {
    nkb_pool scratch = {0};
    const char **folded = nkb_pool_take(&scratch, count, sizeof(const char *));
    for (size_t i = 0; folded && i < count; i++) {
        folded[i] = nkb_fold_name(&scratch, world_names[i]);
    }
    for (size_t i = 0; folded && !scratch.failed && i < config->arena_count; i++) {
        const nkb_arena *arena = &config->arenas[i];
        if (!matches_any(config->group_of_arena[i]->folded_world, folded, count)) {
            nkb_buffer_print(messages,
                             "%s:%u:%u: warning: arena %s matches no loaded world; it applies once a world %s loads\n",
                             config->file_name, arena->line, arena->column, nkb_quote(arena->name).text,
                             nkb_quote(arena->world).text);
        }
    }
    messages->failed |= scratch.failed;
    nkb_pool_free(&scratch);
}
