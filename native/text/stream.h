/* Where bytes come from and go to. The caller does the I/O. */
#ifndef NKB_STREAM_H
#define NKB_STREAM_H

#include <stddef.h>

typedef struct nkb_source {
    const char *name;                                            /* for messages */
    size_t (*read)(void *context, char *bytes, size_t capacity); /* 0 at the end */
    void *context;
} nkb_source;

typedef struct nkb_sink {
    void (*write)(void *context, const char *bytes, size_t length);
    void *context;
} nkb_sink;

#endif
