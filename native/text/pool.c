#include "pool.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Under AddressSanitizer every allocation is a block of its own, so that an overrun is seen. */
#ifdef NKB_SANITIZE
#define BLOCK_WORDS 0
#else
#define BLOCK_WORDS 4096
#endif

struct nkb_pool_block {
    struct nkb_pool_block *older;
    size_t free_words;
    uint64_t words[];
};

void *nkb_pool_take(nkb_pool *pool, size_t count, size_t size) {
    size_t words = (count * size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    struct nkb_pool_block *block = pool->newest;
    if (!block || block->free_words < words) {
        size_t capacity = words > BLOCK_WORDS ? words : BLOCK_WORDS;
        block = calloc(1, sizeof *block + capacity * sizeof(uint64_t));
        if (!block) {
            pool->failed = true;
            return NULL;
        }
        block->older = pool->newest;
        block->free_words = capacity;
        pool->newest = block;
    }
    block->free_words -= words;
    return block->words + block->free_words;
}

char *nkb_pool_copy(nkb_pool *pool, const char *text, size_t length) {
    char *copy = nkb_pool_take(pool, length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

const char *nkb_pool_vprint(nkb_pool *pool, const char *format, va_list arguments) {
    nkb_buffer text = {0};
    nkb_buffer_vprint(&text, format, arguments);
    return nkb_pool_keep(pool, &text);
}

const char *nkb_pool_print(nkb_pool *pool, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = nkb_pool_vprint(pool, format, arguments);
    va_end(arguments);
    return text;
}

void nkb_pool_free(nkb_pool *pool) {
    while (pool->newest) {
        struct nkb_pool_block *older = pool->newest->older;
        free(pool->newest);
        pool->newest = older;
    }
}

const char *nkb_pool_keep(nkb_pool *pool, nkb_buffer *text) {
    const char *copy = nkb_pool_copy(pool, nkb_buffer_text(text), text->length);
    pool->failed |= text->failed;
    nkb_buffer_free(text);
    return copy ? copy : "";
}
