/* A loaded knockback.yml. It never changes, so any number of threads may read it. All text is UTF-8. */
#ifndef NKB_CONFIG_H
#define NKB_CONFIG_H

#include <stddef.h>
#include <stdint.h>

#include "nkb/buffer.h"
#include "nkb/profile.h"

enum {
    NKB_MOST_FILE_BYTES = 8 * 1024 * 1024,
    NKB_MOST_NESTING = 32,
    NKB_MOST_PROFILES = 10000,
    NKB_MOST_ARENAS = 50000,
    NKB_MOST_VALUES = 1000000,  /* with aliases expanded */
    NKB_MOST_TEXT_BYTES = 1024, /* of one key or value */
    NKB_MAX_DESCRIPTION_BYTES = 4096,
    NKB_MAX_LISTED_NAMES = 100000, /* in all lists of worlds together */
};

typedef struct nkb_config nkb_config;
typedef struct nkb_named_profile nkb_named_profile;

/* Where a value in force was written. */
typedef struct nkb_origin {
    const nkb_named_profile *profile; /* NULL for the algorithm's default */
    uint32_t line;                    /* 0 in a preset */
} nkb_origin;

struct nkb_named_profile {
    nkb_profile compiled;
    const char *name;
    const char *description;         /* NULL for none */
    uint32_t index;                  /* for nkb_config_profile */
    uint32_t line;                   /* 0 for a built-in */
    const nkb_named_profile *parent; /* NULL unless it extends one */
    nkb_settings settings;
    nkb_origin origins[NKB_KEY_COUNT];
};

/* Whole blocks in the order x, y, z, with both corners included. */
typedef struct nkb_region {
    int32_t low[3], high[3];
} nkb_region;

typedef struct nkb_arena {
    const char *name;
    uint32_t index; /* for nkb_config_arena */
    uint32_t line, column;
    const char *world;         /* as written; several stand between commas */
    const char *const *worlds; /* each name or pattern alone */
    size_t world_count;
    bool world_is_pattern; /* any of them */
    bool has_region;
    nkb_region region;
    const nkb_named_profile *profile;
} nkb_arena;

/* Loads a file's bytes; NULL gives the built-ins. Appends a `FILE:LINE:COLUMN: ...` line to `messages` for each
 * error and warning. On NKB_OK the caller owns *config, and otherwise it is NULL. */
nkb_status nkb_config_load(const char *file_name, const void *bytes, size_t size, nkb_config **config,
                           nkb_buffer *messages);

/* The same for a copy that was saved while it was in force, perhaps by an older release. It may have no settings, and a
 * `world` that nkb_config_load refuses is a warning: its whole text is then one name. */
nkb_status nkb_config_load_copy(const char *file_name, const void *bytes, size_t size, nkb_config **config,
                                nkb_buffer *messages);

void nkb_config_free(nkb_config *config);

/* What these return lives as long as the configuration. */

const char *nkb_config_file_name(const nkb_config *config);
const nkb_named_profile *nkb_config_default_profile(const nkb_config *config);

/* The file's profiles in order, then the built-ins whose names it has not taken. */
size_t nkb_config_profile_count(const nkb_config *config);
const nkb_named_profile *nkb_config_profile(const nkb_config *config, size_t index);

/* In any letter case. NULL, with the reason and the nearest name appended to `message`, if there is none. */
const nkb_named_profile *nkb_config_find_profile(const nkb_config *config, const char *name, nkb_buffer *message);

/* The same with no message, for a profile and for an arena. */
const nkb_named_profile *nkb_profile_named(const nkb_config *config, const char *name);
const nkb_arena *nkb_config_find_arena(const nkb_config *config, const char *name);

size_t nkb_config_arena_count(const nkb_config *config);
const nkb_arena *nkb_config_arena(const nkb_config *config, size_t index);

#endif
