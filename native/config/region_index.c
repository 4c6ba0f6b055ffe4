#include "region_index.h"

enum {
    X,
    Y,
    Z
};

enum {
    MAX_CELLS = 9, /* of one region */
    BUCKETS_PER_REGION = 12
};

/* Boxes count from 1, and 0 is none. A bucket is its own first entry, so most searches read two cache lines. */
typedef struct nkb_bucket_entry {
    uint32_t box, next;
} bucket_entry;

static uint64_t cell_of(int32_t coordinate, unsigned grid) {
    return (uint64_t)((int64_t)coordinate - INT32_MIN) >> grid;
}

/* Cells that share a bucket cost time, never the answer: every box found there is tested. */
static bucket_entry *bucket_of(const nkb_region_index *index, unsigned grid, uint64_t cell_x, uint64_t cell_z) {
    uint64_t hash = cell_x * 0x9E3779B97F4A7C15U + cell_z * 0xC13FA9A902A6328FU + grid * 0x91E10DA5C79E7B1DU;
    return &index->entries[hash >> (64 - index->bucket_bits)];
}

static uint32_t extent_of(const nkb_region *region, int axis) {
    return (uint32_t)region->high[axis] - (uint32_t)region->low[axis];
}

static double volume_of(const nkb_region *region) {
    return (extent_of(region, X) + 1.0) * (extent_of(region, Y) + 1.0) * (extent_of(region, Z) + 1.0);
}

int nkb_compare_regions(const void *left, const void *right) {
    const nkb_arena *a = *(const nkb_arena *const *)left;
    const nkb_arena *b = *(const nkb_arena *const *)right;
    double difference = volume_of(&a->region) - volume_of(&b->region);
    return difference != 0 ? (difference > 0) - (difference < 0) : (a > b) - (a < b);
}

static unsigned bits_to_count(uint64_t count) {
    unsigned bits = 0;
    while ((uint64_t)1 << bits < count) {
        bits++;
    }
    return bits;
}

static void insert_box(nkb_region_index *index, const nkb_region *region, uint32_t number) {
    const nkb_region_box *box = &index->boxes[number - 1];
    unsigned grid = bits_to_count((box->extent[X] > box->extent[Z] ? box->extent[X] : box->extent[Z]) / 2 + 1);
    index->grids |= (uint64_t)1 << grid;
    for (uint64_t x = cell_of(region->low[X], grid); x <= cell_of(region->high[X], grid); x++) {
        for (uint64_t z = cell_of(region->low[Z], grid); z <= cell_of(region->high[Z], grid); z++) {
            bucket_entry *bucket = bucket_of(index, grid, x, z);
            if (bucket->box != 0) {
                index->entries[index->entry_count] = *bucket;
                bucket->next = index->entry_count++;
            }
            bucket->box = number;
        }
    }
}

bool nkb_region_index_add(nkb_region_index *index, nkb_pool *pool, const nkb_arena *arena, uint32_t rank,
                          size_t total) {
    if (index->box_count == 0) {
        index->bucket_bits = bits_to_count(BUCKETS_PER_REGION * total);
        index->entry_count = (uint32_t)1 << index->bucket_bits;
        index->entries = nkb_pool_take(pool, index->entry_count + MAX_CELLS * total, sizeof(bucket_entry));
        index->boxes = nkb_pool_take(pool, total, sizeof(nkb_region_box));
    }
    if (!index->entries || !index->boxes) {
        return false;
    }
    nkb_region_box *box = &index->boxes[index->box_count++];
    *box = (nkb_region_box){.rank = rank, .choice = {arena->profile, arena}};
    for (int axis = X; axis <= Z; axis++) {
        box->low[axis] = (uint32_t)arena->region.low[axis];
        box->extent[axis] = extent_of(&arena->region, axis);
    }
    insert_box(index, &arena->region, index->box_count);
    return true;
}

/* A block below the low corner wraps round to a large number. */
static bool contains(const nkb_region_box *box, const int32_t block[3]) {
    return (uint32_t)block[X] - box->low[X] <= box->extent[X] && (uint32_t)block[Z] - box->low[Z] <= box->extent[Z] &&
           (uint32_t)block[Y] - box->low[Y] <= box->extent[Y];
}

const nkb_region_box *nkb_region_index_search(const nkb_region_index *index, const int32_t block[3],
                                              const nkb_region_box *best) {
    for (uint64_t grids = index->grids; grids != 0; grids &= grids - 1) {
        unsigned grid = (unsigned)__builtin_ctzll(grids);
        bucket_entry entry = *bucket_of(index, grid, cell_of(block[X], grid), cell_of(block[Z], grid));
        while (entry.box != 0 && !contains(&index->boxes[entry.box - 1], block)) {
            entry = entry.next != 0 ? index->entries[entry.next] : (bucket_entry){0};
        }
        if (entry.box != 0 && (!best || index->boxes[entry.box - 1].rank < best->rank)) {
            best = &index->boxes[entry.box - 1];
        }
    }
    return best;
}
