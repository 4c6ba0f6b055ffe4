/* Matches the arenas to worlds, and warns of those that match no loaded world. */
#include "nkb/world.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model.h"
#include "names.h"
#include "nearest.h"
#include "problems.h"
#include "quote.h"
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

static bool matches_any(const nkb_name_list *names, const nkb_world_id *loaded, size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < names->count; j++) {
            if (nkb_world_matches(names->folded[j], loaded[i])) {
                return true;
            }
        }
    }
    return false;
}

static const char *nearest_world(const char *name, const nkb_world_id *loaded, size_t count) {
    nkb_nearest nearest = {.typed = name};
    bool is_key = strchr(name, ':') != NULL;
    for (size_t i = 0; i < count && !nkb_is_pattern(name); i++) {
        const char *colon = strchr(loaded[i].key, ':');
        if (colon && nkb_is_same_name(name, colon + 1)) {
            return loaded[i].key;
        }
        nkb_nearest_offer(&nearest, is_key ? loaded[i].key : loaded[i].name);
    }
    return nearest.name;
}

static void add_unmatched(const nkb_arena *arena, const char *nearest, nkb_problem_list *warnings) {
    nkb_problem warning = {NKB_WARNING, NKB_UNMATCHED_ARENA, arena->line, arena->column};
    nkb_buffer_print(&warning.text, "Arena %s matches no loaded world. It starts to work when %s %s loads.",
                     nkb_quote(arena->name).text, arena->world_count > 1 ? "one of" : "a world",
                     nkb_quote(arena->world).text);
    if (nearest) {
        nkb_buffer_print(&warning.text, " Did you mean %s?", nkb_quote(nearest).text);
    } else if (arena->world_count == 1 && strchr(arena->world, ' ')) {
        nkb_buffer_add(&warning.text, " If these are several worlds, put commas between them.");
    }
    nkb_add_problem(warnings, warning);
}

void nkb_find_unmatched_arenas(const nkb_config *config, const char *const *world_names, size_t count,
                               nkb_problem_list *warnings) {
    size_t hints_left = 10; /* each takes a comparison with every world */
    nkb_pool scratch = {0};
    nkb_world_id *loaded = nkb_pool_take(&scratch, count, sizeof *loaded);
    for (size_t i = 0; loaded && i < count; i++) {
        (void)nkb_identify_world(&scratch, world_names[i], &loaded[i]);
    }
    for (size_t i = 0; loaded && !scratch.failed && i < config->arena_count; i++) {
        const nkb_arena *arena = &config->arenas[i];
        if (!matches_any(config->worlds_of_arena[i], loaded, count)) {
            bool has_hint = hints_left > 0 && arena->world_count == 1;
            hints_left -= has_hint;
            add_unmatched(arena, has_hint ? nearest_world(arena->world, loaded, count) : NULL, warnings);
        }
    }
    warnings->failed |= scratch.failed;
    nkb_pool_free(&scratch);
}

void nkb_warn_of_unmatched_arenas(const nkb_config *config, const char *const *world_names, size_t count,
                                  nkb_buffer *messages) {
    nkb_problem_list warnings = {0};
    nkb_find_unmatched_arenas(config, world_names, count, &warnings);
    nkb_print_and_free_problems(&warnings, config->file_name, messages);
}
