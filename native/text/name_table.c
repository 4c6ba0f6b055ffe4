#include "name_table.h"

#include <stdint.h>
#include <string.h>

struct nkb_name_slot {
    const char *name;
    void *value;
};

static size_t fnv1a(const char *name) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (; *name; name++) {
        hash = (hash ^ (unsigned char)*name) * 0x100000001B3U;
    }
    return (size_t)(hash ^ (hash >> 32));
}

static struct nkb_name_slot *slot_for(const nkb_name_table *table, const char *name) {
    for (size_t at = fnv1a(name);; at++) {
        struct nkb_name_slot *slot = &table->slots[at & (table->capacity - 1)];
        if (!slot->name || strcmp(slot->name, name) == 0) {
            return slot;
        }
    }
}

void *nkb_name_table_get(const nkb_name_table *table, const char *name) {
    return table->count > 0 ? slot_for(table, name)->value : NULL;
}

static bool grow(nkb_name_table *table, nkb_pool *pool) {
    nkb_name_table grown = {.count = table->count, .capacity = table->capacity > 0 ? 2 * table->capacity : 16};
    grown.slots = nkb_pool_take(pool, grown.capacity, sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->slots[i].name) {
            *slot_for(&grown, table->slots[i].name) = table->slots[i];
        }
    }
    *table = grown;
    return true;
}

bool nkb_name_table_put(nkb_name_table *table, nkb_pool *pool, const char *name, void *value) {
    if (2 * table->count >= table->capacity && !grow(table, pool)) {
        return false;
    }
    struct nkb_name_slot *slot = slot_for(table, name);
    table->count += !slot->name;
    *slot = (struct nkb_name_slot){name, value};
    return true;
}
