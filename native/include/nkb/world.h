/* Which arena, and so which profile, applies at a position. Open each world once: that matches its name against the
 * arenas, so a look-up during a hit compares no text.
 *
 *     nkb_world *world = nkb_world_open(config, "sumo_1");
 *     if (world) {
 *         puts(nkb_world_choose(world, 10.5, 64, -3).profile->name);
 *         nkb_world_close(world);
 *     }
 *
 * An open world never changes, so any number of threads may use it. A matching rule (rules.h) comes before any
 * arena. */
#ifndef NKB_WORLD_H
#define NKB_WORLD_H

#include "nkb/config.h"

/* Opaque: the arenas of one world. It points into its configuration, so do not use it after that is freed. */
typedef struct nkb_world nkb_world;

/* The configuration owns what these point to. */
typedef struct nkb_choice {
    const nkb_named_profile *profile; /* never NULL */
    const nkb_arena *arena;           /* NULL where no arena applies, and `profile` is the default one */
} nkb_choice;

/* `name` is the world's name, a line break, and its namespaced key: "lobby\nminecraft:overworld". If you give only
 * one of the two, the other is what it would be on a server whose level-name is "world". A world that no arena names
 * is fine. You own the result. Returns NULL only when out of memory. */
nkb_world *nkb_world_open(const nkb_config *config, const char *name);

/* Frees the world, before or after its configuration. NULL does nothing. */
void nkb_world_close(nkb_world *world);

/* Chooses the first of these that exists: the smallest region that holds the position (the first in the file among
 * equals), an arena that names the whole world, the first arena whose pattern matches it, and the default profile.
 * The position is in blocks. One that is not finite is in no region. Allocates nothing. */
nkb_choice nkb_world_choose(const nkb_world *world, double x, double y, double z);

/* False if the world has no regions, so that every position has the same choice. */
bool nkb_world_has_regions(const nkb_world *world);

/* Appends a warning line for each arena that matches none of the server's `count` worlds, each named as for
 * nkb_world_open. Sets `messages->failed` when out of memory. */
void nkb_warn_of_unmatched_arenas(const nkb_config *config, const char *const *world_names, size_t count,
                                  nkb_buffer *messages);

/* The same, as data. */
void nkb_find_unmatched_arenas(const nkb_config *config, const char *const *world_names, size_t count,
                               nkb_problem_list *warnings);

#endif
