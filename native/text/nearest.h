/* Finds the name that a misspelling stands for. */
#ifndef NKB_NEAREST_H
#define NKB_NEAREST_H

#include <stdbool.h>
#include <stddef.h>

/* Start from {typed}, offer candidates, then read `name`: NULL if none was close, or two were equally so. */
typedef struct nkb_nearest {
    const char *typed;
    const char *name;
    size_t distance;
    bool has_close_name;
} nkb_nearest;

void nkb_nearest_offer(nkb_nearest *nearest, const char *name);

#endif
