#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "fields.h"
#include "model.h"
#include "names.h"
#include "number.h"
#include "quote.h"
#include "values.h"
#include "world_names.h"

enum {
    AXES = 3
};

static size_t item_count(const nkb_node *node) {
    return node->kind == NKB_LIST ? nkb_entry_count(node) : 0;
}

static void read_named_axes(nkb_problems *problems, const nkb_entry *corner, double *position) {
    /* A location that a plugin has saved also says where a player would look. */
    nkb_field fields[] = {{"x"}, {"y"}, {"z"}, {"yaw"}, {"pitch"}};
    bool is_clean = nkb_read_fields(problems, corner, "", fields, sizeof fields / sizeof *fields);
    for (size_t axis = 0; axis < AXES; axis++) {
        if (fields[axis].entry) {
            (void)nkb_read_number(problems, fields[axis].name, fields[axis].entry, INT32_MAX, &position[axis]);
        } else if (is_clean) {
            nkb_refuse_missing(problems, corner, &fields[axis], "0");
        }
    }
}

static void read_corner(nkb_problems *problems, const char *name, const nkb_entry *corner, double *position) {
    const nkb_node *node = corner->value;
    size_t count = item_count(node);
    const char *text = count == 1 ? node->first->value->text : node->text;
    if (node->kind == NKB_MAPPING) {
        read_named_axes(problems, corner, position);
    } else if (count == AXES) {
        for (const nkb_entry *item = node->first; item; item = item->next) {
            nkb_entry at_key = {.location = corner->location, .value = item->value};
            (void)nkb_read_number(problems, name, &at_key, INT32_MAX, position++);
        }
    } else if (!text || !nkb_read_positions(text, position, AXES)) {
        nkb_error(problems, corner->location, "'%s' needs three numbers%s. Write it as [x, y, z].", name,
                  count > AXES ? ", with points for decimals" : "");
    }
}

static void read_named_corners(nkb_problems *problems, const nkb_entry *entry, double *corners) {
    /* WorldGuard saves min and max, and WorldEdit says pos1 and pos2. */
    nkb_field fields[] = {{"from", "pos1"}, {"to", "pos2"}, {"min"}, {"max"}};
    bool is_clean = nkb_read_fields(problems, entry, "'{from: [0, 0, 0], to: [20, 128, 20]}'", fields, 4);
    for (size_t i = 0; i < 2; i++) {
        const nkb_field *corner = fields[i + 2].entry ? &fields[i + 2] : &fields[i];
        if (fields[i].entry && fields[i + 2].entry) {
            nkb_error(problems, corner->entry->location, "'%s' and '%s' are the same corner. Remove one.",
                      fields[i].name, corner->name);
        } else if (corner->entry) {
            read_corner(problems, corner->name, corner->entry, corners + i * AXES);
        } else if (is_clean) {
            nkb_refuse_missing(problems, entry, corner, "[x, y, z]");
        }
    }
}

static void read_corners(nkb_problems *problems, const nkb_entry *entry, double *corners) {
    const nkb_node *node = entry->value;
    if (item_count(node) == 2) {
        for (const nkb_entry *item = node->first; item; item = item->next, corners += AXES) {
            nkb_entry corner = {.key = entry->key, .location = item->location, .value = item->value};
            read_corner(problems, "region", &corner, corners);
        }
    } else if (node->kind != NKB_SCALAR || !nkb_read_positions(node->text, corners, (size_t)2 * AXES)) {
        read_named_corners(problems, entry, corners);
    }
}

/* A position with decimals means the block around it. The result means nothing after an error. */
static nkb_region read_region(nkb_problems *problems, const nkb_entry *entry) {
    double corners[2 * AXES] = {0};
    size_t errors = problems->errors;
    read_corners(problems, entry, corners);
    nkb_region region = {0};
    for (size_t axis = 0; axis < AXES && problems->errors == errors; axis++) {
        double low = floor(fmin(corners[axis], corners[AXES + axis]));
        double high = floor(fmax(corners[axis], corners[AXES + axis]));
        if (low < -INT32_MAX || high > INT32_MAX) {
            nkb_error(problems, entry->location,
                      "'region' has %s, which is out of range. The limit is %d in each direction.",
                      nkb_number(high > INT32_MAX ? high : low).text, INT32_MAX);
        } else {
            region.low[axis] = (int32_t)low;
            region.high[axis] = (int32_t)high;
        }
    }
    return region;
}

static nkb_world_group *group_for(nkb_config *config, const char *folded) {
    nkb_world_group *group = nkb_name_table_get(&config->groups_by_world, folded);
    if (group) {
        return group;
    }
    group = nkb_pool_take(&config->pool, 1, sizeof *group);
    if (!group || !nkb_name_table_put(&config->groups_by_world, &config->pool, folded, group)) {
        return NULL;
    }
    group->folded_world = folded;
    if (nkb_is_pattern(folded)) {
        group->next_pattern = config->first_pattern;
        config->first_pattern = group;
    }
    return group;
}

static void read_arena(nkb_config *config, nkb_problems *problems, const nkb_entry *entry, nkb_arena *arena) {
    enum {
        WORLD,
        PROFILE,
        REGION,
        FIELD_COUNT
    };
    nkb_field fields[] = {[WORLD] = {"world", "worlds"}, [PROFILE] = {"profile"}, [REGION] = {"region"}};
    if (nkb_read_fields(problems, entry, "'world: NAME' and 'profile: NAME' indented below it", fields, FIELD_COUNT)) {
        nkb_refuse_missing(problems, entry, &fields[WORLD], "NAME");
        nkb_refuse_missing(problems, entry, &fields[PROFILE], "NAME");
    }
    arena->name = nkb_pool_copy(&config->pool, entry->key, strlen(entry->key));
    arena->line = entry->location.line;
    arena->column = entry->location.column;
    const nkb_name_list *worlds =
        fields[WORLD].entry ? nkb_read_worlds(problems, fields[WORLD].entry, &config->pool) : NULL;
    if (worlds) {
        arena->world = worlds->text;
        arena->worlds = worlds->names;
        arena->world_count = worlds->count;
        config->worlds_of_arena[arena - config->arenas] = worlds;
    }
    if (fields[PROFILE].entry) {
        arena->profile = nkb_read_profile_name(config, fields[PROFILE].entry, problems);
    }
    if (fields[REGION].entry) {
        arena->has_region = true;
        arena->region = read_region(problems, fields[REGION].entry);
    }
}

/* `areas` has each arena under a key made of its world and region, so that two with the same area meet. */
static void warn_if_hidden(nkb_problems *problems, nkb_name_table *areas, const nkb_world_group *group,
                           nkb_arena *arena, const char *world) {
    const nkb_region *region = &arena->region;
    const char *area = nkb_pool_print(problems->pool, "%p %d %d %d %d %d %d %d", (const void *)group, arena->has_region,
                                      region->low[0], region->low[1], region->low[2], region->high[0], region->high[1],
                                      region->high[2]);
    const nkb_arena *first = nkb_name_table_get(areas, area);
    if (first && first != arena) {
        bool has_others = arena->world_count > 1;
        const char *subject =
            nkb_pool_print(problems->pool, "%s\n%s\n%s", arena->name, has_others ? world : "", first->name);
        nkb_coded_warning(problems, (nkb_location){arena->line, arena->column}, NKB_HIDDEN_ARENA, subject,
                          "Arena %s never applies%s%s, because %s on line %u covers the same area and comes first.",
                          nkb_quote(arena->name).text, has_others ? " in " : "",
                          has_others ? nkb_quote(world).text : "", nkb_quote(first->name).text, first->line);
    } else {
        (void)nkb_name_table_put(areas, problems->pool, area, arena);
    }
}

static void group_by_world(nkb_config *config, nkb_problems *problems) {
    nkb_name_table areas = {0};
    for (size_t i = 0; i < config->arena_count; i++) {
        nkb_arena *arena = &config->arenas[i];
        for (size_t j = 0; j < arena->world_count; j++) {
            nkb_world_group *group = group_for(config, config->worlds_of_arena[i]->folded[j]);
            if (!group) {
                return;
            }
            arena->world_is_pattern |= nkb_is_pattern(group->folded_world);
            group->region_count += arena->has_region;
            if (!arena->has_region && !group->whole_world) {
                group->whole_world = arena;
            }
            warn_if_hidden(problems, &areas, group, arena, arena->worlds[j]);
        }
    }
}

static void index_regions(nkb_config *config, nkb_pool *scratch) {
    const nkb_arena **ranked = nkb_pool_take(scratch, config->arena_count, sizeof(const nkb_arena *));
    if (!ranked || config->pool.failed) {
        return;
    }
    uint32_t count = 0;
    for (size_t i = 0; i < config->arena_count; i++) {
        if (config->arenas[i].has_region) {
            ranked[count++] = &config->arenas[i];
        }
    }
    qsort(ranked, count, sizeof(const nkb_arena *), nkb_compare_regions);
    for (uint32_t rank = count; rank-- > 0;) {
        const nkb_name_list *worlds = config->worlds_of_arena[ranked[rank]->index];
        for (size_t i = 0; i < worlds->count; i++) {
            nkb_world_group *group = nkb_name_table_get(&config->groups_by_world, worlds->folded[i]);
            if (!nkb_region_index_add(&group->regions, &config->pool, ranked[rank], rank, group->region_count)) {
                return;
            }
        }
    }
}

const nkb_arena *nkb_config_find_arena(const nkb_config *config, const char *name) {
    return nkb_name_table_find(&config->arenas_by_name, name);
}

void nkb_read_arenas(nkb_config *config, const nkb_entry *section, nkb_problems *problems) {
    nkb_members members;
    if (!nkb_read_members(problems, section, "arena", NKB_MOST_ARENAS, &members)) {
        return;
    }
    config->arenas = nkb_pool_take(&config->pool, members.count, sizeof *config->arenas);
    config->worlds_of_arena = nkb_pool_take(&config->pool, members.count, sizeof(const nkb_name_list *));
    if (!config->arenas || !config->worlds_of_arena) {
        return;
    }
    config->arena_count = members.count;
    for (size_t i = 0; i < members.count; i++) {
        read_arena(config, problems, members.at[i].entry, &config->arenas[i]);
        config->arenas[i].index = (uint32_t)i;
        const char *name = nkb_pool_copy(&config->pool, members.at[i].folded_name, strlen(members.at[i].folded_name));
        if (!name || !nkb_name_table_put(&config->arenas_by_name, &config->pool, name, &config->arenas[i])) {
            return;
        }
    }
    if (problems->errors == 0 && !problems->pool->failed && !config->pool.failed) {
        group_by_world(config, problems);
        index_regions(config, problems->pool);
    }
}
