/* A value that is one name or several: `a`, `[a, b]`, `a, b`, or one on each line, with or without dashes. */
#ifndef NKB_NAME_LIST_H
#define NKB_NAME_LIST_H

#include "document.h"

typedef struct nkb_name_list {
    const char *text;    /* all the names, between commas */
    const char **names;  /* as written */
    const char **folded; /* by nkb_fold_name */
    size_t count;        /* at least 1 */
} nkb_name_list;

/* The list is in `pool`, and entries that share a value through an alias share it. `noun` is what one name stands for,
 * such as "world". NULL after an error, or when out of memory. */
const nkb_name_list *nkb_read_name_list(nkb_problems *problems, const nkb_entry *entry, const char *noun,
                                        nkb_pool *pool);

#endif
