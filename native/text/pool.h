/* Memory that is freed all at once. */
#ifndef NKB_POOL_H
#define NKB_POOL_H

#include <stdbool.h>
#include <stddef.h>

#include "nkb/buffer.h"

/* Start from {0}. */
typedef struct nkb_pool {
    struct nkb_pool_block *newest;
    bool failed; /* some allocation has returned NULL */
} nkb_pool;

/* Zeroed memory, or NULL. */
void *nkb_pool_take(nkb_pool *pool, size_t count, size_t size);

/* A terminated copy, or NULL. */
char *nkb_pool_copy(nkb_pool *pool, const char *text, size_t length);

/* Moves the buffer's text into the pool, and frees the buffer. Never NULL: when out of memory, the text
 * is incomplete and the pool has failed. */
const char *nkb_pool_keep(nkb_pool *pool, nkb_buffer *text);

/* The same for a text made as printf makes it. */
NKB_PRINTF(2, 3) const char *nkb_pool_print(nkb_pool *pool, const char *format, ...);
NKB_PRINTF(2, 0) const char *nkb_pool_vprint(nkb_pool *pool, const char *format, va_list arguments);

void nkb_pool_free(nkb_pool *pool);

#endif
