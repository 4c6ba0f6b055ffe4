/* Finds the smallest region around a block, in a time that does not grow with the number of regions elsewhere.
 *
 * Square grids of doubling cell size cover the x-z plane. A region is stored in the finest grid whose cells are half as
 * wide as it is, so under nine cells at most, and a search reads one cell of each grid that is in use. */
#ifndef NKB_REGION_INDEX_H
#define NKB_REGION_INDEX_H

#include "nkb/world.h"
#include "pool.h"

/* A region in the form that a search reads. */
typedef struct nkb_region_box {
    uint32_t low[3], extent[3];
    uint32_t rank; /* the lowest wins */
    nkb_choice choice;
} nkb_region_box;

/* Start from {0}. */
typedef struct nkb_region_index {
    nkb_region_box *boxes;
    struct nkb_bucket_entry *entries; /* the buckets, then their overflow entries */
    uint32_t box_count, entry_count;
    unsigned bucket_bits;
    uint64_t grids; /* bit n is set when the grid with cells 2^n wide is in use */
} nkb_region_index;

/* Orders pointers to arenas for qsort: the smaller region first, and among equals the earlier arena. */
int nkb_compare_regions(const void *left, const void *right);

/* Add from the highest rank down. `total` is how many regions the index will hold. False when out of memory. */
bool nkb_region_index_add(nkb_region_index *index, nkb_pool *pool, const nkb_arena *arena, uint32_t rank, size_t total);

/* The better of `best`, which may be NULL, and this index's regions around the block. */
const nkb_region_box *nkb_region_index_search(const nkb_region_index *index, const int32_t block[3],
                                              const nkb_region_box *best);

#endif
