/* A hash table from text to pointer, in a pool. */
#ifndef NKB_NAME_TABLE_H
#define NKB_NAME_TABLE_H

#include "pool.h"

/* Start from {0}. */
typedef struct nkb_name_table {
    struct nkb_name_slot *slots;
    size_t count, capacity;
} nkb_name_table;

void *nkb_name_table_get(const nkb_name_table *table, const char *name);

/* Looks a name up as it was typed, in a table of folded names (names.h). It allocates nothing. */
void *nkb_name_table_find(const nkb_name_table *table, const char *name);

/* Keeps the name's pointer, and replaces an earlier value. False when out of memory. */
bool nkb_name_table_put(nkb_name_table *table, nkb_pool *pool, const char *name, void *value);

#endif
