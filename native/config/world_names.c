#include "world_names.h"

#include <stdio.h>
#include <string.h>

#include "names.h"
#include "quote.h"
#include "utf8.h"

/* An apostrophe inside a name is no quote. */
static bool has_leftover_quote(const char *name) {
    const size_t longest_quote = 3;
    size_t length = strlen(name);
    return nkb_curly_quote_length(name) > 0 || strchr(name, '"') ||
           (length > longest_quote && strcmp(name + length - longest_quote, "”") == 0);
}

/* What to do about a name that no world can have, or NULL. */
static const char *advice_for(const char *name, const char *folded) {
    const char *colon = strchr(folded, ':');
    if (!*folded) {
        return "Write the world's name";
    }
    if (has_leftover_quote(name)) {
        return "Remove the quote";
    }
    if (strpbrk(name, "<>")) {
        return "Write the world's name without < and >";
    }
    if (strchr(name, '|') || name[0] == '^' || name[strlen(name) - 1] == '$') {
        return "In a pattern, write * for any characters and ? for one. Put commas between names";
    }
    if (name[strlen(name) - 1] == '/') {
        return "Remove the / at its end";
    }
    if (colon && (colon == folded || !colon[1] || strchr(colon + 1, ':') || strchr(folded, ' '))) {
        return "A name with a colon must look like minecraft:overworld";
    }
    return NULL;
}

static const nkb_name_list *read_checked(nkb_problems *problems, const nkb_entry *entry, nkb_pool *pool) {
    const nkb_name_list *worlds = nkb_read_name_list(problems, entry, "world", pool);
    bool has_error = false;
    for (size_t i = 0; worlds && i < worlds->count; i++) {
        const char *name = worlds->names[i];
        const char *fault = advice_for(name, worlds->folded[i]);
        if (fault) {
            has_error = true;
            nkb_error(problems, entry->location, "%s can never match a world. %s.", nkb_quote(name).text, fault);
        } else if (strstr(name, ".*") || strstr(name, ".+") || strstr(name, "\\d") || strstr(name, "[0-9]")) {
            nkb_warning(problems, entry->location,
                        "%s looks like a regular expression, which does not work here. Write * for any characters and "
                        "? for one.",
                        nkb_quote(name).text);
        }
    }
    return has_error ? NULL : worlds;
}

static const nkb_name_list *as_one_name(const char *text, nkb_pool *pool) {
    nkb_name_list *list = nkb_pool_take(pool, 1, sizeof *list);
    const char **names = nkb_pool_take(pool, 2, sizeof(const char *));
    if (!list || !names) {
        return NULL;
    }
    names[0] = nkb_pool_copy(pool, text, strlen(text));
    names[1] = nkb_fold_name(pool, text);
    *list = (nkb_name_list){names[0], names, names + 1, 1};
    return pool->failed ? NULL : list;
}

const nkb_name_list *nkb_read_worlds(nkb_problems *problems, const nkb_entry *entry, nkb_pool *pool) {
    const char *text = entry->value->text;
    bool is_lenient = problems->is_saved_copy && text && *text && !nkb_has_control_character(text);
    problems->errors_are_warnings = is_lenient;
    const nkb_name_list *worlds = read_checked(problems, entry, pool);
    problems->errors_are_warnings = false;
    return worlds || !is_lenient ? worlds : as_one_name(text, pool);
}

/* With the server's default level-name. */
static const nkb_world_id usual_worlds[] = {
    {"world", NKB_GAME_NAMESPACE "overworld"},
    {"world_nether", NKB_GAME_NAMESPACE "the_nether"},
    {"world_the_end", NKB_GAME_NAMESPACE "the_end"},
};

static nkb_world_id usual_id_of(nkb_pool *pool, const char *folded) {
    for (size_t i = 0; i < sizeof usual_worlds / sizeof *usual_worlds; i++) {
        if (strcmp(folded, usual_worlds[i].name) == 0 || strcmp(folded, usual_worlds[i].key) == 0) {
            return usual_worlds[i];
        }
    }
    if (strchr(folded, ':')) {
        bool is_games = strncmp(folded, NKB_GAME_NAMESPACE, strlen(NKB_GAME_NAMESPACE)) == 0;
        return (nkb_world_id){is_games ? folded + strlen(NKB_GAME_NAMESPACE) : folded, folded};
    }
    size_t size = strlen(folded) + sizeof NKB_GAME_NAMESPACE;
    char *key = nkb_pool_take(pool, size, 1);
    if (key) {
        (void)snprintf(key, size, NKB_GAME_NAMESPACE "%s", folded);
        for (char *space = strchr(key, ' '); space; space = strchr(space, ' ')) {
            *space = '_';
        }
    }
    return (nkb_world_id){folded, key};
}

bool nkb_identify_world(nkb_pool *pool, const char *text, nkb_world_id *world) {
    size_t length = strcspn(text, "\n");
    const char *name = nkb_pool_copy(pool, text, length);
    name = name ? nkb_fold_name(pool, name) : NULL;
    if (!name) {
        return false;
    }
    *world = text[length] ? (nkb_world_id){name, nkb_fold_name(pool, text + length + 1)} : usual_id_of(pool, name);
    return world->key != NULL;
}

bool nkb_world_matches(const char *folded_pattern, nkb_world_id world) {
    return nkb_pattern_matches(folded_pattern, world.name) ||
           (strchr(folded_pattern, ':') && nkb_pattern_matches(folded_pattern, world.key));
}
