/* Which profile applies where. A world's name is matched once, so that a hit compares no text. */
#ifndef NKB_WORLD_H
#define NKB_WORLD_H

#include "nkb/config.h"

typedef struct nkb_world nkb_world;

typedef struct nkb_choice {
    const nkb_named_profile *profile;
    const nkb_arena *arena; /* NULL when the default profile applies */
} nkb_choice;

/* `name` is the world's name, a line break, and its namespaced key: "lobby\nminecraft:overworld". Given only one of the
 * two, the other is what a server with the level-name "world" has. NULL when out of memory. The world must not be used
 * after its configuration is freed. */
nkb_world *nkb_world_open(const nkb_config *config, const char *name);
void nkb_world_close(nkb_world *world);

/* The smallest region that holds the position (the first in the file among equals), else the world's arena by exact
 * name, else the first matching pattern's, else the default. Allocates nothing. */
nkb_choice nkb_world_choose(const nkb_world *world, double x, double y, double z);

/* False when every position has the same choice. */
bool nkb_world_has_regions(const nkb_world *world);

/* Appends a warning line for each arena that matches none of these worlds, each named as for nkb_world_open. */
void nkb_warn_of_unmatched_arenas(const nkb_config *config, const char *const *world_names, size_t count,
                                  nkb_buffer *messages);

#endif
