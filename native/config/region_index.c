#include "region_index.h"

enum { X, Y, Z };

typedef struct nkb_filed_region {
    struct nkb_filed_region *next;
    nkb_region region;
    double volume;
    const nkb_arena *arena;
} filed_region;

static uint64_t cell_of(int32_t coordinate, unsigned grid) {
    return (uint64_t)((int64_t)coordinate - INT32_MIN) >> grid;
}

/* Cells that share a bucket cost time, never the answer: every region found there is tested. */
static filed_region **bucket_of(const nkb_region_index *index, unsigned grid, uint64_t cell_x, uint64_t cell_z) {
    uint64_t hash = (cell_x * 0x9E3779B97F4A7C15U + cell_z * 0xC2B2AE3D27D4EB4FU + grid) * 0xBF58476D1CE4E5B9U;
    return &index->buckets[hash >> (64 - index->bucket_bits)];
}

static uint64_t width_of(const nkb_region *region, int axis) {
    return (uint64_t)((int64_t)region->high[axis] - region->low[axis]) + 1;
}

static unsigned bits_to_count(uint64_t count) {
    unsigned bits = 0;
    while ((uint64_t)1 << bits < count) {
        bits++;
    }
    return bits;
}

bool nkb_region_index_add(nkb_region_index *index, nkb_pool *pool, const nkb_arena *arena, size_t total) {
    if (!index->buckets) {
        index->bucket_bits = bits_to_count(8 * total);
        index->buckets = nkb_pool_take(pool, (size_t)1 << index->bucket_bits, sizeof(filed_region *));
        if (!index->buckets) {
            return false;
        }
    }
    const nkb_region *region = &arena->region;
    uint64_t width_x = width_of(region, X);
    uint64_t width_z = width_of(region, Z);
    unsigned grid = bits_to_count(width_x > width_z ? width_x : width_z);
    double volume = (double)width_x * (double)width_of(region, Y) * (double)width_z;
    index->grids |= (uint64_t)1 << grid;
    for (uint64_t x = cell_of(region->low[X], grid); x <= cell_of(region->high[X], grid); x++) {
        for (uint64_t z = cell_of(region->low[Z], grid); z <= cell_of(region->high[Z], grid); z++) {
            filed_region **bucket = bucket_of(index, grid, x, z);
            filed_region *filed = nkb_pool_take(pool, 1, sizeof *filed);
            if (!filed) {
                return false;
            }
            *filed = (filed_region){*bucket, *region, volume, arena};
            *bucket = filed;
        }
    }
    return true;
}

static bool holds(const nkb_region *region, const int32_t block[3]) {
    return block[X] >= region->low[X] && block[X] <= region->high[X] && block[Z] >= region->low[Z] &&
           block[Z] <= region->high[Z] && block[Y] >= region->low[Y] && block[Y] <= region->high[Y];
}

static bool beats(const filed_region *filed, const nkb_smallest_region *smallest) {
    return !smallest->arena || filed->volume < smallest->volume ||
           (filed->volume == smallest->volume && filed->arena < smallest->arena);
}

void nkb_region_index_search(const nkb_region_index *index, const int32_t block[3], nkb_smallest_region *smallest) {
    for (uint64_t grids = index->grids; grids != 0; grids &= grids - 1) {
        unsigned grid = (unsigned)__builtin_ctzll(grids);
        const filed_region *filed = *bucket_of(index, grid, cell_of(block[X], grid), cell_of(block[Z], grid));
        for (; filed; filed = filed->next) {
            if (holds(&filed->region, block) && beats(filed, smallest)) {
                *smallest = (nkb_smallest_region){filed->arena, filed->volume};
            }
        }
    }
}
