#include "arenas.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "fields.h"
#include "names.h"
#include "number.h"
#include "profiles.h"

static void refuse_missing(nkb_problems *problems, const nkb_entry *owner, const nkb_field *field,
                           const char *example) {
    if (!field->entry) {
        nkb_error(problems, owner->place, "%s has no '%s'; add '%s: %s'", nkb_quote(owner->key).text, field->name,
                  field->name, example);
    }
}

static int32_t read_coordinate(nkb_problems *problems, const char *corner, const nkb_entry *item) {
    double value = 0;
    if (!nkb_read_number(problems, corner, item, INT32_MAX, &value)) {
        return 0;
    }
    if (fabs(value) > INT32_MAX) {
        nkb_error(problems, item->place, "'%s' has %s, which is out of range; the limit is %d either way", corner,
                  nkb_number(value).text, INT32_MAX);
        return 0;
    }
    if (value != floor(value)) {
        nkb_error(problems, item->place, "'%s' has %s, but a region is whole blocks; write %d for the block there",
                  corner, nkb_number(value).text, (int)floor(value));
    }
    return (int32_t)value;
}

static void read_corner(nkb_problems *problems, const nkb_field *corner, int32_t *coordinates) {
    if (!corner->entry) {
        return;
    }
    const nkb_node *list = corner->entry->value;
    size_t count = 0;
    for (const nkb_entry *item = list->first; item; item = item->next) {
        count++;
    }
    if (list->kind != NKB_LIST || count != 3) {
        nkb_error(problems, corner->entry->place, "'%s' needs three whole numbers in brackets; write '%s: [x, y, z]'",
                  corner->name, corner->name);
        return;
    }
    for (const nkb_entry *item = list->first; item; item = item->next) {
        nkb_entry at_key = {.place = corner->entry->place, .value = item->value};
        *coordinates++ = read_coordinate(problems, corner->name, &at_key);
    }
}

static nkb_region read_region(nkb_problems *problems, const nkb_entry *entry) {
    nkb_field corners[] = {{.name = "from"}, {.name = "to"}};
    bool is_clean = nkb_read_fields(problems, entry, "'{from: [0, 0, 0], to: [20, 128, 20]}'", corners, 2);
    int32_t at[2][3] = {{0}};
    for (size_t i = 0; i < 2; i++) {
        if (is_clean) {
            refuse_missing(problems, entry, &corners[i], "[x, y, z]");
        }
        read_corner(problems, &corners[i], at[i]);
    }
    nkb_region region;
    for (size_t axis = 0; axis < 3; axis++) {
        bool is_reversed = at[0][axis] > at[1][axis];
        region.low[axis] = at[is_reversed][axis];
        region.high[axis] = at[!is_reversed][axis];
    }
    return region;
}

static nkb_world_group *group_for(nkb_config *config, const char *folded) {
    nkb_world_group *group = folded ? nkb_name_table_get(&config->groups_by_world, folded) : NULL;
    if (group || !folded) {
        return group;
    }
    folded = nkb_pool_copy(&config->pool, folded, strlen(folded));
    group = nkb_pool_take(&config->pool, 1, sizeof *group);
    if (!folded || !group || !nkb_name_table_put(&config->groups_by_world, &config->pool, folded, group)) {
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
    nkb_field fields[] = {[WORLD] = {"world"}, [PROFILE] = {"profile"}, [REGION] = {"region"}};
    if (nkb_read_fields(problems, entry, "'world: NAME' and 'profile: NAME' indented below it", fields, FIELD_COUNT)) {
        refuse_missing(problems, entry, &fields[WORLD], "NAME");
        refuse_missing(problems, entry, &fields[PROFILE], "NAME");
    }
    arena->name = nkb_pool_copy(&config->pool, entry->key, strlen(entry->key));
    arena->line = entry->place.line;
    arena->column = entry->place.column;
    const char *world =
        fields[WORLD].entry ? nkb_read_name(problems, fields[WORLD].entry, "world name or pattern") : NULL;
    if (world) {
        arena->world = nkb_pool_copy(&config->pool, world, strlen(world));
        config->group_of_arena[arena - config->arenas] = group_for(config, nkb_fold_written_name(problems, world));
    }
    if (fields[PROFILE].entry) {
        arena->profile = nkb_read_profile_name(config, fields[PROFILE].entry, problems);
    }
    if (fields[REGION].entry) {
        arena->has_region = true;
        arena->region = read_region(problems, fields[REGION].entry);
    }
}

/* Holds each arena under a text that is the same for two arenas just when their place is. */
static void warn_if_hidden(nkb_problems *problems, nkb_name_table *places, const nkb_world_group *group,
                           nkb_arena *arena) {
    const nkb_region *region = &arena->region;
    nkb_buffer text = {0};
    nkb_buffer_print(&text, "%p %d %d %d %d %d %d %d", (const void *)group, arena->has_region, region->low[0],
                     region->low[1], region->low[2], region->high[0], region->high[1], region->high[2]);
    const char *place = nkb_pool_copy(problems->pool, nkb_buffer_text(&text), text.length);
    problems->pool->failed |= text.failed;
    nkb_buffer_free(&text);
    const nkb_arena *first = place ? nkb_name_table_get(places, place) : NULL;
    if (first) {
        nkb_warning(problems, (nkb_place){arena->line, arena->column},
                    "arena %s never applies: %s on line %u covers the same place and comes first",
                    nkb_quote(arena->name).text, nkb_quote(first->name).text, first->line);
    } else if (place) {
        (void)nkb_name_table_put(places, problems->pool, place, arena);
    }
}

static void group_by_world(nkb_config *config, nkb_problems *problems) {
    nkb_name_table places = {0};
    for (size_t i = 0; i < config->arena_count; i++) {
        nkb_arena *arena = &config->arenas[i];
        nkb_world_group *group = config->group_of_arena[i];
        arena->world_is_pattern = nkb_is_pattern(group->folded_world);
        group->region_count += arena->has_region;
        if (!arena->has_region && !group->whole_world) {
            group->whole_world = arena;
        }
        warn_if_hidden(problems, &places, group, arena);
    }
}

static void index_regions(nkb_config *config, nkb_pool *scratch) {
    const nkb_arena **ranked = nkb_pool_take(scratch, config->arena_count, sizeof(const nkb_arena *));
    if (!ranked) {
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
        nkb_world_group *group = config->group_of_arena[ranked[rank] - config->arenas];
        if (!nkb_region_index_add(&group->regions, &config->pool, ranked[rank], rank, group->region_count)) {
            return;
        }
    }
}

const nkb_arena *nkb_config_find_arena(const nkb_config *config, const char *name) {
    nkb_fold_room room;
    return nkb_name_table_get(&config->arenas_by_name, nkb_fold_name_in(&room, name));
}

void nkb_read_arenas(nkb_config *config, const nkb_entry *section, nkb_problems *problems) {
    nkb_members members;
    if (!nkb_read_members(problems, section, "arena", NKB_MOST_ARENAS, &members)) {
        return;
    }
    config->arenas = nkb_pool_take(&config->pool, members.count, sizeof *config->arenas);
    config->group_of_arena = nkb_pool_take(&config->pool, members.count, sizeof(nkb_world_group *));
    if (!config->arenas || !config->group_of_arena) {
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
