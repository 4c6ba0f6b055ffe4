/* Warns of the arenas that match no loaded world. */
#include <string.h>

#include "model.h"
#include "names.h"
#include "nearest.h"
#include "nkb/world.h"
#include "pattern.h"
#include "problems.h"
#include "quote.h"
#include "world_names.h"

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
