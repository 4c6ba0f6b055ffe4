/* The `world` key: how it is read, and which worlds it matches. */
#ifndef NKB_WORLD_NAMES_H
#define NKB_WORLD_NAMES_H

#include "name_list.h"

/* nkb_read_name_list, which also refuses a name that no world can have. */
const nkb_name_list *nkb_read_worlds(nkb_problems *problems, const nkb_entry *entry, nkb_pool *pool);

/* The two things that a world is called, both folded: "world_nether" and "minecraft:the_nether". */
typedef struct nkb_world_id {
    const char *name, *key;
} nkb_world_id;

/* `text` is as nkb_world_open takes it. False when out of memory. */
bool nkb_identify_world(nkb_pool *pool, const char *text, nkb_world_id *world);

/* Only what has a colon is compared with the key, so that `m*` does not match every world. */
bool nkb_world_matches(const char *folded_pattern, nkb_world_id world);

#endif
