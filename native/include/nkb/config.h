/* Loads a knockback.yml: its profiles, arenas and rules. docs/configuration.md describes the file.
 *
 *     nkb_buffer messages = {0};
 *     nkb_config *loaded;
 *     if (nkb_config_load("knockback.yml", bytes, size, &loaded, &messages) == NKB_OK) {
 *         puts(nkb_config_default_profile(loaded)->name); // its `compiled` member is for hit.h
 *         nkb_config_free(loaded);
 *     }
 *     fputs(nkb_buffer_text(&messages), stderr);
 *     nkb_buffer_free(&messages);
 *
 * A loaded configuration never changes, so any number of threads may read it. It owns every profile, arena, rule and
 * name that you get from it: they are valid until nkb_config_free. rules.h and world.h choose the profile for a hit. */
#ifndef NKB_CONFIG_H
#define NKB_CONFIG_H

#include <stddef.h>
#include <stdint.h>

#include "nkb/problem.h"
#include "nkb/profile.h"

/* The maximums for one file. A file past any of them is refused with a message. */
enum {
    NKB_MOST_FILE_BYTES = 8 * 1024 * 1024,
    NKB_MOST_NESTING = 32, /* levels of YAML lists and maps */
    NKB_MOST_PROFILES = 10000,
    NKB_MOST_ARENAS = 50000,
    NKB_MOST_VALUES = 1000000,        /* with YAML aliases expanded */
    NKB_MOST_TEXT_BYTES = 1024,       /* of one key or value */
    NKB_MAX_DESCRIPTION_BYTES = 4096, /* of a profile's description */
    NKB_MAX_LISTED_NAMES = 100000,    /* in all lists of worlds together */
};

/* Opaque. Comes from nkb_config_load, and ends with nkb_config_free. */
typedef struct nkb_config nkb_config;
typedef struct nkb_named_profile nkb_named_profile;

/* Where one of a profile's values comes from. */
typedef struct nkb_origin {
    const nkb_named_profile *profile; /* the one that sets it: this or an ancestor; NULL for the algorithm's default */
    uint32_t line;                    /* counted from 1; 0 in a built-in profile */
} nkb_origin;

/* A profile of the file, or a built-in one: an algorithm with its defaults, or a preset. */
struct nkb_named_profile {
    nkb_profile compiled;              /* for computing hits; a copy stays valid after the configuration is freed */
    const char *name;                  /* as written */
    const char *description;           /* NULL for none */
    uint32_t index;                    /* for nkb_config_profile */
    uint32_t line;                     /* counted from 1; 0 for a built-in profile */
    const nkb_named_profile *parent;   /* the one that it extends, or NULL */
    nkb_settings settings;             /* with inherited values and defaults filled in */
    nkb_origin origins[NKB_KEY_COUNT]; /* indexed by nkb_key */
};

/* A box of whole blocks. Each corner is x, y, z, and both corners are inside the box. */
typedef struct nkb_region {
    int32_t low[3], high[3];
} nkb_region;

/* One or more worlds, or a region in them, with a profile of its own. */
typedef struct nkb_arena {
    const char *name;          /* as written */
    uint32_t index;            /* for nkb_config_arena */
    uint32_t line, column;     /* in the file, counted from 1 */
    const char *world;         /* for display: all of `worlds`, with commas between them */
    const char *const *worlds; /* `world_count` names, or patterns such as "duels_*" */
    size_t world_count;
    bool world_is_pattern; /* at least one of them is a pattern */
    bool has_region;       /* if false, the arena is the whole of each world */
    nkb_region region;
    const nkb_named_profile *profile; /* never NULL */
} nkb_arena;

/* Loads `size` bytes of UTF-8 or UTF-16. NULL with a size of 0 gives only the built-in profiles. `file_name` is only
 * for messages. Appends a line `FILE:LINE:COLUMN: ...` to `messages` for each error and warning, so there may be
 * messages on success too. On NKB_OK you own *config. On NKB_INVALID (the file has errors) and NKB_NO_MEMORY it is
 * NULL. */
nkb_status nkb_config_load(const char *file_name, const void *bytes, size_t size, nkb_config **config,
                           nkb_buffer *messages);

/* The same for a backup of a file that once loaded, perhaps in an older release. It accepts a file with no settings.
 * A `world` that nkb_config_load refuses is only a warning, and its whole text counts as one name. */
nkb_status nkb_config_load_copy(const char *file_name, const void *bytes, size_t size, nkb_config **config,
                                nkb_buffer *messages);

/* Either of those two, as `is_copy` says, with the errors and warnings appended to `problems` as data. */
nkb_status nkb_config_read(const char *file_name, const void *bytes, size_t size, bool is_copy, nkb_config **config,
                           nkb_problem_list *problems);

/* Frees the configuration and all that it owns. No thread may still be using it. NULL does nothing. */
void nkb_config_free(nkb_config *config);

/* A copy of the name that it was loaded under. */
const char *nkb_config_file_name(const nkb_config *config);

/* The file's `default-profile`, or the built-in `server` if it names none. Never NULL. */
const nkb_named_profile *nkb_config_default_profile(const nkb_config *config);

/* The file's profiles in order, then the built-in ones whose names it does not use. NULL for an index past the end. */
size_t nkb_config_profile_count(const nkb_config *config);
const nkb_named_profile *nkb_config_profile(const nkb_config *config, size_t index);

/* Finds a profile by name, in any letter case. If there is none, returns NULL and appends the reason to `message`,
 * with a suggestion if the name looks misspelt. */
const nkb_named_profile *nkb_config_find_profile(const nkb_config *config, const char *name, nkb_buffer *message);

/* The same with no message, for a profile and for an arena. */
const nkb_named_profile *nkb_profile_named(const nkb_config *config, const char *name);
const nkb_arena *nkb_config_find_arena(const nkb_config *config, const char *name);

/* The file's arenas in order. NULL for an index past the end. */
size_t nkb_config_arena_count(const nkb_config *config);
const nkb_arena *nkb_config_arena(const nkb_config *config, size_t index);

#endif
