#include "region_index.h"

enum {
    X,
    Y,
    Z
};

typedef struct nkb_filed_box {
    struct nkb_filed_box *next;
    const nkb_box *box;
} filed_box;

static uint64_t cell_of(int32_t coordinate, unsigned grid) {
    return (uint64_t)((int64_t)coordinate - INT32_MIN) >> grid;
}

/* Cells that share a bucket cost time, never the answer: every box found there is tested. */
static filed_box **bucket_of(const nkb_region_index *index, unsigned grid, uint64_t cell_x, uint64_t cell_z) {
    uint64_t hash = cell_x * 0x9E3779B97F4A7C15U + cell_z * 0xC13FA9A902A6328FU + grid * 0x91E10DA5C79E7B1DU;
    return &index->buckets[hash >> (64 - index->bucket_bits)];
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

static bool file_box(nkb_region_index *index, nkb_pool *pool, const nkb_region *region, const nkb_box *box) {
    unsigned grid = bits_to_count((box->extent[X] > box->extent[Z] ? box->extent[X] : box->extent[Z]) / 2 + 1);
    index->grids |= (uint64_t)1 << grid;
    for (uint64_t x = cell_of(region->low[X], grid); x <= cell_of(region->high[X], grid); x++) {
        for (uint64_t z = cell_of(region->low[Z], grid); z <= cell_of(region->high[Z], grid); z++) {
            filed_box **bucket = bucket_of(index, grid, x, z);
            filed_box *filed = nkb_pool_take(pool, 1, sizeof *filed);
            if (!filed) {
                return false;
            }
            *filed = (filed_box){*bucket, box};
            *bucket = filed;
        }
    }
    return true;
}

bool nkb_region_index_add(nkb_region_index *index, nkb_pool *pool, const nkb_arena *arena, uint32_t rank,
                          size_t total) {
    if (!index->buckets) {
        index->bucket_bits = bits_to_count(16 * total);
        index->buckets = nkb_pool_take(pool, (size_t)1 << index->bucket_bits, sizeof(filed_box *));
    }
    nkb_box *box = nkb_pool_take(pool, 1, sizeof *box);
    if (!index->buckets || !box) {
        return false;
    }
    *box = (nkb_box){.rank = rank, .choice = {arena->profile, arena}};
    for (int axis = X; axis <= Z; axis++) {
        box->low[axis] = (uint32_t)arena->region.low[axis];
        box->extent[axis] = extent_of(&arena->region, axis);
    }
    return file_box(index, pool, &arena->region, box);
}

/* A block below the low corner wraps round to a large number. */
static bool holds(const nkb_box *box, const int32_t block[3]) {
    return (uint32_t)block[X] - box->low[X] <= box->extent[X] && (uint32_t)block[Z] - box->low[Z] <= box->extent[Z] &&
           (uint32_t)block[Y] - box->low[Y] <= box->extent[Y];
}

const nkb_box *nkb_region_index_search(const nkb_region_index *index, const int32_t block[3], const nkb_box *best) {
    for (uint64_t grids = index->grids; grids != 0; grids &= grids - 1) {
        unsigned grid = (unsigned)__builtin_ctzll(grids);
        const filed_box *filed = *bucket_of(index, grid, cell_of(block[X], grid), cell_of(block[Z], grid));
        while (filed && !holds(filed->box, block)) {
            filed = filed->next;
        }
        if (filed && (!best || filed->box->rank < best->rank)) {
            best = filed->box;
        }
    }
    return best;
}
