#include "name_table.h"

#include <stdint.h>
#include <string.h>

#include "names.h"

struct nkb_name_slot {
    const char *name;
    void *value;
    size_t hash; /* spares a large table a cache miss for each name that it passes or moves */
};

/* Eight bytes at a time, since aliases can ask for one long name a million times. */
static uint64_t mix(uint64_t hash, const char *bytes, size_t length) {
    uint64_t word = 0;
    memcpy(&word, bytes, length);
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32;
}

static size_t finish(uint64_t hash) {
    return (size_t)(hash * 0x9E3779B97F4A7C15U >> 32);
}

static size_t hash_of(const char *name) {
    uint64_t hash = 0;
    for (size_t left = strlen(name), length = 0; left > 0; left -= length, name += length) {
        length = left < sizeof hash ? left : sizeof hash;
        hash = mix(hash, name, length);
    }
    return finish(hash);
}

static size_t hash_of_folded(const char *name) {
    nkb_name_reader reader = {name};
    uint64_t hash = 0;
    char part[sizeof hash];
    for (size_t length = 0; (length = nkb_read_folded(&reader, part, sizeof part)) > 0;) {
        hash = mix(hash, part, length);
    }
    return finish(hash);
}

static bool is_equal(const char *name, const char *stored) {
    return strcmp(name, stored) == 0;
}

static bool folds_to(const char *name, const char *stored) {
    nkb_name_reader reader = {name};
    for (char byte = 0; nkb_read_folded(&reader, &byte, 1) > 0; stored++) {
        if (byte != *stored) {
            return false;
        }
    }
    return !*stored;
}

static struct nkb_name_slot *slot_for(const nkb_name_table *table, const char *name, size_t hash,
                                      bool (*matches)(const char *name, const char *stored)) {
    for (size_t at = hash;; at++) {
        struct nkb_name_slot *slot = &table->slots[at & (table->capacity - 1)];
        if (!slot->name || (slot->hash == hash && matches(name, slot->name))) {
            return slot;
        }
    }
}

void *nkb_name_table_get(const nkb_name_table *table, const char *name) {
    return table->count > 0 ? slot_for(table, name, hash_of(name), is_equal)->value : NULL;
}

void *nkb_name_table_find(const nkb_name_table *table, const char *name) {
    return table->count > 0 ? slot_for(table, name, hash_of_folded(name), folds_to)->value : NULL;
}

static bool grow(nkb_name_table *table, nkb_pool *pool) {
    nkb_name_table grown = {.count = table->count, .capacity = table->capacity > 0 ? 2 * table->capacity : 16};
    grown.slots = nkb_pool_take(pool, grown.capacity, sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->slots[i].name) {
            *slot_for(&grown, table->slots[i].name, table->slots[i].hash, is_equal) = table->slots[i];
        }
    }
    *table = grown;
    return true;
}

bool nkb_name_table_put(nkb_name_table *table, nkb_pool *pool, const char *name, void *value) {
    if (4 * table->count >= 3 * table->capacity && !grow(table, pool)) {
        return false;
    }
    size_t hash = hash_of(name);
    struct nkb_name_slot *slot = slot_for(table, name, hash, is_equal);
    table->count += !slot->name;
    *slot = (struct nkb_name_slot){name, value, hash};
    return true;
}
