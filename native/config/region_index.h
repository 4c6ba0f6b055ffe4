/* Finds the smallest region around a block, in a time that does not grow with the number of regions elsewhere.
 *
 * Square grids of doubling cell size cover the x-z plane. A region is filed in the finest grid whose cells are as wide
 * as it is, so under four cells at most, and a search reads one cell of each grid that is in use. */
#ifndef NKB_REGION_INDEX_H
#define NKB_REGION_INDEX_H

#include "nkb/config.h"
#include "pool.h"

/* Start from {0}. */
typedef struct nkb_region_index {
    struct nkb_filed_region **buckets;
    unsigned bucket_bits;
    uint64_t grids; /* bit n is set when the grid with cells 2^n wide is in use */
} nkb_region_index;

/* `total` is how many regions the index will hold. False when out of memory. */
bool nkb_region_index_add(nkb_region_index *index, nkb_pool *pool, const nkb_arena *arena, size_t total);

typedef struct nkb_smallest_region {
    const nkb_arena *arena;
    double volume;
} nkb_smallest_region;

/* Replaces `smallest` with any smaller region that holds the block. Among equals, the earlier arena wins. */
void nkb_region_index_search(const nkb_region_index *index, const int32_t block[3], nkb_smallest_region *smallest);

#endif
